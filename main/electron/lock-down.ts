// The page may show its own files and do nothing else. Each guard here stands even if the page's policy were lost.
import { app, type Session } from 'electron'
import { PAGE_URL } from './app-scheme.ts'

const LOCAL_URLS = [PAGE_URL, 'data:', 'blob:', 'devtools:']

/** Must be called before the app is ready. */
export function lockDownApp(): void {
  // Look-ups and WebRTC do not pass through webRequest. With this they find no address, given by name or by number.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('disable-background-networking')
  app.on('web-contents-created', (_event, contents) => {
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      // The page may only start itself again.
      if (!event.isMainFrame || event.url.split('?')[0] !== PAGE_URL) event.preventDefault()
    })
  })
}

export function lockDownSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  session.setPermissionCheckHandler(() => false)
  session.setDevicePermissionHandler(() => false)
  session.on('will-download', (event) => event.preventDefault())
  // The spelling checker would download its dictionaries.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !LOCAL_URLS.some((start) => url.startsWith(start)) })
  })
}
