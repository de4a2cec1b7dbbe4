import type { ChildProcess } from 'node:child_process'
import type { Readable, Writable } from 'node:stream'
import type { SendCommand } from '../serving/screenshot.ts'

type Result = Record<string, unknown>

/** Attaches to the page at `url` in a browser that was started with `--remote-debugging-pipe`. */
export async function attachOverPipe(browser: ChildProcess, url: string): Promise<SendCommand> {
  const [commands, answers] = browser.stdio.slice(3) as [Writable, Readable]
  const waiting: { resolve(result: Result): void; reject(error: Error): void }[] = []
  let unfinished = ''
  // Each message is JSON, and ends with a zero byte.
  answers.setEncoding('utf8').on('data', (chunk) => {
    const messages = (unfinished + chunk).split('\0')
    unfinished = messages.pop() ?? ''
    for (const { id, result, error } of messages.map((message) => JSON.parse(message))) {
      if (error) waiting[id]?.reject(new Error(error.message))
      else waiting[id]?.resolve(result)
    }
  })
  const send = (method: string, params?: object, sessionId?: unknown): Promise<Result> =>
    new Promise((resolve, reject) => {
      const id = waiting.push({ resolve, reject }) - 1
      commands.write(`${JSON.stringify({ id, method, params, sessionId })}\0`)
    })
  const targets = (await send('Target.getTargets')).targetInfos as { type: string; url: string; targetId: string }[]
  const targetId = targets.find((target) => target.type === 'page' && target.url.startsWith(url))?.targetId
  const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true })
  return (method, params) => send(method, params, sessionId)
}
