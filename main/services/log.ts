import * as v from 'valibot'
import { MAX_LOG_MESSAGE_LENGTH } from '../../renderer/sim/hosting/services.ts'
import type { Log } from '../storage/log-file.ts'
import type { Service } from './dispatcher.ts'

export function logService(log: Log): Service<'log'> {
  const message = v.pipe(v.string(), v.maxLength(MAX_LOG_MESSAGE_LENGTH))
  return { write: { args: [v.picklist(['info', 'warn', 'error']), message], run: log } }
}
