import type { CSSProperties, ReactNode } from 'react';
import { textOf } from '../../stores/sentences.ts';
import { Marked } from '../../ui/Marked.tsx';
import { SentenceButton } from '../../ui/SentenceButton.tsx';
import type { Labelled } from './use-label-report.ts';

export function LabelledSentences({ labelled }: { labelled: Labelled }): ReactNode {
  const { result, rows, labels, label, working } = labelled;
  const values = labels[label];
  const highest = values[rows[0].sentence] || 1;
  return (
    <table className="data labelled" aria-label="Sentences by label">
      <thead>
        <tr>
          <th scope="col">Sentence, with its matching {label === 'zipf' ? 'words' : 'bigrams'}</th>
          <th scope="col" className="number">
            {label === 'zipf' ? 'Label' : 'Gain'}
          </th>
          {label === 'gain' && (
            <th scope="col" className="number">
              Still adds
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ sentence: index, matches, after }) => {
          const sentence = result.trace.sentences[index];
          const isSelected = index === working.sentence;
          return (
            <tr key={index}>
              <td>
                <SentenceButton result={result} sentence={sentence} isSelected={isSelected}>
                  <Marked text={textOf(result, sentence)} matches={matches} />
                </SentenceButton>
              </td>
              {(label === 'gain' && !isSelected ? [values[index], after] : [values[index]]).map(
                (value, column) => (
                  <td key={column} className="number">
                    {value.toFixed(3)}
                    <span className="meter" style={{ '--share': value / highest } as CSSProperties} />
                  </td>
                ),
              )}
              {label === 'gain' && isSelected && <td />}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
