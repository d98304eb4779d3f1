import { useState, type ReactNode } from 'react';
import { useStory } from '../../stores/story.ts';
import { useAddress } from './address.ts';
import { usePlace } from './place.ts';

export function CopyLink(): ReactNode {
  const address = useAddress()();
  const isOwnStory = usePlace(
    ({ part, example }) => part !== 'sandbox' && part !== 'lessons' && example === undefined,
  );
  const isShaped = useStory(
    ({ marks, settings }) => settings.focus !== '' || Object.values(marks).flat().length > 0,
  );
  const [copied, setCopied] = useState<{ address: string; message: string }>();

  async function copy(): Promise<void> {
    let message = isOwnStory
      ? 'Copied, without your articles. To share those, export the story.'
      : isShaped && address.includes('example=')
        ? 'Copied, without your pins, exclusions and focus.'
        : 'Copied.';
    try {
      await navigator.clipboard.writeText(new URL(address, location.href).href);
    } catch {
      message = 'The browser would not copy. The address bar has the same link.';
    }
    setCopied({ address, message });
  }

  return (
    <>
      <span className="hint" role="status">
        {copied?.address === address && copied.message}
      </span>
      <button type="button" className="small" onClick={() => void copy()}>
        Copy link
      </button>
    </>
  );
}
