import { useEffect, useState, type ReactNode } from 'react';
import { openFile, useCorpus } from './corpus-store.ts';

function take(files: FileList): void {
  if (files.length === 1) void openFile(files[0]);
  else
    useCorpus.setState({
      problem: 'Drop one file at a time. To use several corpora, join them into one file.',
    });
}

/** Takes files dropped anywhere. The document hears of them before the window, which would make them articles. */
export function FileDrop(): ReactNode {
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(event.type === 'dragleave' ? event.relatedTarget !== null : event.type !== 'drop');
      if (event.type === 'drop') take(event.dataTransfer.files);
    };
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, onDrag, { signal });
    return () => listeners.abort();
  }, []);

  return isOver && <div className="drop-hint">Drop a corpus or a model</div>;
}
