<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <image source="props.png" width="256" height="32"/>
 <tile id="0" type="gear"></tile>
 <tile id="4" type="saw"></tile>
 <tile id="7" type="beetle"></tile>
 <tile id="9" type="spring"></tile>
 <tile id="12" type="lantern"></tile>
 <tile id="15" type="crate"></tile>
 <tile id="16" type="sign"></tile>
 <tile id="17" type="crumble"></tile>
 <tile id="20" type="jewel"></tile>
</tileset>
