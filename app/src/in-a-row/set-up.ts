import { StorageSerializers } from '@vueuse/core'
import type { InARow, InARowSettings, InARowState } from 'gridplay'
import { useKept } from '../preference'

/** A board that is being set up. */
export interface SetUp extends Pick<InARowState, 'cells' | 'turn'> {
  rules: InARowSettings
  isEdited: boolean
}

export function setUpFrom({ options, state: { cells, turn } }: InARow): SetUp {
  return { rules: options, cells, turn, isEdited: false }
}

/** It outlasts a reload, and a visit to another page. */
export const useSetUp = (name: string) =>
  useKept<SetUp | null>(name, null, { store: 'sessionStorage', serializer: StorageSerializers.object, shallow: true })
