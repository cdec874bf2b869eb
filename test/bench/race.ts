// The measures on which we are compared with yaml-language-server.
import assert from 'node:assert/strict';
import { openSession } from './session';
import { median, timed } from './timing';

export const MEASURES = ['start', 'edit', 'completion', 'hover', 'memory'];

/** Medians in milliseconds, and peak memory in MB. Each answer is checked, so that neither side wins by doing nothing. */
export async function race(command, folder, { starts, edits }) {
  const startTimes = [];
  let session;
  for (let run = 0; run < starts; run++) {
    await session?.close();
    session = await openSession(command, folder);
    startTimes.push(session.startMs);
  }
  const times = { edit: [], completion: [], hover: [] };
  for (let run = 0; run < edits; run++) {
    for (const measure of ['edit', 'hover', 'edit', 'completion']) {
      const published = session.diagnostics();
      const answer = async () => {
        await session.edit();
        if (measure === 'edit') return assert.ok((await published).some(({ message }) => message.includes('classNamex')));
        const reply = await session.request(`textDocument/${measure}`);
        return assert.ok(measure === 'hover' ? reply.contents : (reply.items ?? reply).length > 0, `no ${measure}`);
      };
      times[measure].push(await timed(answer));
      await published;
    }
  }
  const memory = session.peakMegabytes();
  await session.close();
  return {
    start: median(startTimes),
    edit: median(times.edit),
    completion: median(times.completion),
    hover: median(times.hover),
    memory,
  };
}
