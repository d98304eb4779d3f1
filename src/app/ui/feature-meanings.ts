type Meanings = Readonly<Partial<Record<string, string>>>;

/** The first paper's features, in the engine's order. Importing its list would bring the engine into the page. */
export const RANKING_MEANINGS: Meanings = {
  Position: 'near the top',
  AvgFreq: 'frequent words',
  AvgInvSentFreq: 'rare words',
  CosDocSim: 'like the whole story',
  ROUGE1comp: 'words in other sentences',
  ROUGE2comp: 'bigrams in other sentences',
  ROUGEScomp: 'word pairs in other sentences',
  LevenshteinComp: 'edit distance to others',
};

/** The second paper's. "The other" is the chosen sentence s′. */
export const NETWORK_MEANINGS: Meanings = {
  Len: 'number of words',
  Position: 'logarithm of its place',
  Stop: 'share of stop words',
  TF: 'how frequent its words are',
  DF: 'share of articles with its words',
  'Match-P': 'share of its words in the other',
  'Match-R': 'share of the other’s words in it',
  'Overlap-TF': 'how frequent the shared words are',
  'Overlap-DF': 'share of articles with the shared words',
  'Overlap-Stop': 'shared words that are not stop words',
  Cos: 'likeness in words',
  'Emb-Cos': 'likeness in word vectors',
};
