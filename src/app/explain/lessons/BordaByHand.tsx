import type { ReactNode } from 'react';
import { BY_HAND } from '../../../engine/explanation/lesson-cases.ts';
import { Awaited } from '../Awaited.tsx';
import { BumpChart } from '../votes/BumpChart.tsx';
import { electionOf } from '../votes/election.ts';
import { Tally } from '../votes/Tally.tsx';
import { BallotTable } from './BallotTable.tsx';
import { Cast } from './Cast.tsx';
import { Prediction } from './Prediction.tsx';
import { inSandbox, TryIt } from './TryIt.tsx';
import { useLesson, type Told } from './use-lesson.ts';

function Lesson({ told }: { told: Told<'smallVote'> }): ReactNode {
  const election = electionOf(told.vote, { rule: 'borda' }, told.items);
  const { order, ballots, points, items } = election;
  const [winner, second] = order;
  const sumOf = (item: number): string =>
    `${ballots.map(({ ranks }) => order.length + 1 - ranks[item]).join(' + ')} = ${points[item]}`;
  return (
    <>
      <p className="prose">
        Three voters have ranked six sentences about a landslide. In a Borda count, first place earns 6
        points, second 5, and so on down to 1. Most points wins.
      </p>
      <Cast vote={told.vote} />
      <BallotTable election={election} />
      <Prediction
        question="Rank 1 earns 6 points, and rank 6 earns 1. Which sentence wins?"
        options={Array.from(order.keys(), (item) => items.at(item).name)}
        answer={items.at(winner).name}
      >
        <p className="prose">
          {items.at(winner).name} earns {sumOf(winner)}, and {items.at(second).name} earns {sumOf(second)}.{' '}
          <strong>The winner is nobody’s first choice.</strong> Each voter’s favourite is marked down by
          another, and Borda rewards the sentence that all of them can live with. It needs no common scale
          either: only the ranks count.
        </p>
        <div className="panels">
          <Tally election={election} />
          <BumpChart election={election} />
        </div>
        <TryIt link={inSandbox(election)}>Drag one sentence on one ballot so that the winner changes.</TryIt>
      </Prediction>
    </>
  );
}

export function BordaByHand(): ReactNode {
  return (
    <Awaited answer={useLesson(BY_HAND.example, 'smallVote', () => BY_HAND)}>
      {(told) => <Lesson told={told} />}
    </Awaited>
  );
}
