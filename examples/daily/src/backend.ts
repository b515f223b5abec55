import type { Recording } from 'gridplay'
import type { Listing } from '../server/api'

async function request<Answer>(path: string, entry?: object): Promise<Answer> {
  const post = entry && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(entry) }
  const answer = await fetch(`api/${path}`, post)
    .then((response) => response.json())
    .catch(() => ({ error: 'The server cannot be reached.' }))
  if (answer.error) throw new Error(answer.error)
  return answer
}

export const fetchToday = () => request<Listing>('today')

export const fetchRecording = (date: string, id: string) => request<Recording>(`${date}/results/${id}`)

export const sendResult = (date: string, name: string, recording: Recording) =>
  request<Listing>(`${date}/results`, { name, recording })
