import { buildMhtml } from '../../src/testing/files/mime.ts';
import { packPdf } from '../../src/testing/files/pdf.ts';
import { REPORT } from '../../src/testing/files/report.ts';
import { HERALD, RADIO } from './articles.ts';
import { FOUR_FORMATS } from './breaking-story.ts';

export const READY = 'Ready to work offline.';

export const SHORT_TRAINING = '#/lab/train?layers=8&epochs=1&batch=64';

export const GERMAN =
  'Ein Feuer hat am Montag das Fährterminal zerstört. Die Fähren legen bis auf Weiteres an der Nordmole an.';

/** Between them they load every reader, and the character maps. */
export const EVERY_FORMAT = {
  ...FOUR_FORMATS,
  'report.mhtml': buildMhtml(REPORT),
  'notes.md': `# Queues\n\n${RADIO}`,
  'wire.txt': HERALD,
  'chinese.pdf': packPdf([[{ text: '渡轮于星期一恢复服务，距离风暴毁坏码头已有三周。', x: 54, y: 100 }]]),
};
