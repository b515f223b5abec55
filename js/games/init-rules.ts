import type { DomEvent } from '../core/types'
import { initOptions } from '../runtime/init'
import type { InitOptions } from '../runtime/types'
import { InARow } from './in-a-row/light'
import { Minesweeper } from './minesweeper/light'

/** Does what `InARow.init` and `Minesweeper.init` do, and so puts both games in the page. */
export async function init(options?: InitOptions | DomEvent): Promise<void> {
  const checked = initOptions('options', options)
  await Promise.all([InARow.init(checked), Minesweeper.init(checked)])
}
