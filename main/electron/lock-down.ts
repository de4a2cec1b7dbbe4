// The page may show its own files and reach the origins that its game names, and do nothing else.
// Each guard here stands even if the page's policy were lost.
import { app, type Session } from 'electron'
import { PAGE_URL } from './app-scheme.ts'

const LOCAL_URLS = [PAGE_URL, 'data:', 'blob:', 'devtools:']

/** Must be called before the app is ready. */
export function lockDownApp(origins: readonly string[]): void {
  // Look-ups and WebRTC do not pass through webRequest. With this they find no address, given by name or by number.
  const exceptions = origins.map((origin) => `, EXCLUDE ${new URL(origin).hostname}`)
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exceptions.join('')}`)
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

export function lockDownSession(session: Session, origins: readonly string[]): void {
  const allowed = [...LOCAL_URLS, ...origins.map((origin) => `${origin}/`)]
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  session.setPermissionCheckHandler(() => false)
  session.setDevicePermissionHandler(() => false)
  session.on('will-download', (event) => event.preventDefault())
  // The spelling checker would download its dictionaries.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !allowed.some((start) => url.startsWith(start)) })
  })
}
