import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '../../renderer/sim/hosting/services.ts'
import { CLOSING_CHANNEL, REQUEST_CHANNEL } from './channels.ts'

const bridge: Bridge = {
  send: (request) => ipcRenderer.invoke(REQUEST_CHANNEL, request),
  onClosing: (listener) => {
    // The event is held back: through it the page would reach ipcRenderer itself.
    ipcRenderer.on(CLOSING_CHANNEL, () => listener())
  },
}

contextBridge.exposeInMainWorld('evenstepBridge', bridge)
