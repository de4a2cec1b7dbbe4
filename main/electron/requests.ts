import { type BrowserWindow, ipcMain } from 'electron'
import * as v from 'valibot'
import type { Reply, WindowRequest } from '../../renderer/sim/hosting/messages.ts'
import type { DataFolder } from '../storage/data-folder.ts'
import { PAGE_URL } from './app-scheme.ts'
import { REQUEST_CHANNEL } from './channels.ts'

const windowRequest: v.GenericSchema<WindowRequest> = v.variant('kind', [
  v.strictObject({ kind: v.literal('isFullScreen') }),
  v.strictObject({ kind: v.literal('setFullScreen'), on: v.boolean() }),
  v.strictObject({ kind: v.literal('quit') }),
])

/** Answers the window's own page, and only messages of a known form. */
export function answerRequests(window: BrowserWindow, data: DataFolder, quit: () => void): void {
  const contents = window.webContents
  ipcMain.handle(REQUEST_CHANNEL, ({ sender, senderFrame }, message: unknown): Reply | Promise<Reply> => {
    const isOwnPage = sender === contents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL)
    if (!isOwnPage) return { error: 'The host refused a message: it is not from the game.' }
    if (!v.is(windowRequest, message)) return data.answer(message)
    if (message.kind === 'isFullScreen') return { value: window.isFullScreen() }
    if (message.kind === 'setFullScreen') window.setFullScreen(message.on)
    else quit()
    return {}
  })
}
