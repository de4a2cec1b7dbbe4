import { ipcMain, type WebContents } from 'electron'
import { type Dispatcher, refusal } from '../services/dispatcher.ts'
import { PAGE_URL } from './app-scheme.ts'
import { REQUEST_CHANNEL } from './channels.ts'

/** Passes on the calls of the window's own page, and of no other frame. */
export function answerCalls(contents: WebContents, dispatcher: Dispatcher): void {
  ipcMain.handle(REQUEST_CHANNEL, ({ sender, senderFrame }, message: unknown) => {
    const isOwnPage = sender === contents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL)
    return isOwnPage ? dispatcher.answer(message) : { error: refusal('it is not from the game').message }
  })
}
