// The names of the months and weekdays, as the platform's own calendar data writes them.

import { perLanguage } from './per-language.ts';
import { tokenize } from './words.ts';

export interface Calendar {
  /** From January as 0. Short names too, without their full stop. */
  readonly months: ReadonlyMap<string, number>;
  /** From Sunday as 0. */
  readonly weekdays: ReadonlyMap<string, number>;
}

/** Newspapers and addresses shorten a month in more ways than the calendar data does: "Sep" and "Sept". */
const SHORT_LENGTHS = [3, 4];

function namesOf(language: string, part: 'month' | 'weekday', dates: readonly number[]): [string, number][] {
  // Beside a day, some languages put the month in another case.
  const format = new Intl.DateTimeFormat(language, {
    [part]: 'long',
    day: 'numeric',
    timeZone: 'UTC',
    calendar: 'gregory',
  });
  return dates.flatMap((date, index) => {
    const name = tokenize(format.formatToParts(date).find(({ type }) => type === part)?.value ?? '').at(0);
    return name === undefined || /^\p{N}/u.test(name) ? [] : [[name, index]];
  });
}

/** The full names, each with its month from January as 0. */
export function monthNames(language: string): [string, number][] {
  return namesOf(
    language,
    'month',
    Array.from({ length: 12 }, (_, month) => Date.UTC(2023, month, 1)),
  );
}

function makeCalendar(language: string): Calendar {
  const months = monthNames(language);
  // 1 January 2023 was a Sunday.
  const weekdays = namesOf(
    language,
    'weekday',
    Array.from({ length: 7 }, (_, day) => Date.UTC(2023, 0, 1 + day)),
  );
  const short = SHORT_LENGTHS.flatMap((length) =>
    months.map(([name, month]): [string, number] => [name.slice(0, length), month]),
  );
  return { months: new Map([...short, ...months]), weekdays: new Map(weekdays) };
}

export const calendarOf = perLanguage(makeCalendar);
