import { anyOf, opensWith, wordSet, type LanguageRules, type NewsRules, type PeopleRules } from './rules.ts';

const SPEAKER = String.raw`\p{Lu}[\p{L}.'’-]* (?:(?:\p{Lu}[\p{L}.'’-]*|de|da|van|von|al|bin|of) ){0,5}`;
const SPEECH_VERB =
  '(?:said|says|asked|asks|shouted|yelled|cried|screamed|added|replied|wrote|tweeted|exclaimed|demanded|' +
  'chanted|called|joked|declared|wondered|recalled|continued|responded|posted|quipped|roared|snapped|insisted|' +
  'protested|pleaded|urged|warned|whispered|muttered|retorted|answered|inquired|barked|bellowed|laughed)';

const THING_JUST_NAMED =
  '(?:move|decision|announcement|comments?|remarks?|statement|news|changes?|ruling|measures?|plan|proposal|deal|' +
  'claims?|allegations?|figures?|findings?|results?|letter|message|e-?mail|footage|video|post|user|pair|couple|' +
  'latter|former|same|others?|rest|reason|problem|issue|idea|answer|response|source|official|spokes\\w+|' +
  'restrictions|discovery|discoveries|win|victory|group|company|firm|agency|report|study|man|woman|' +
  'case|bill|committee|hour|program(?:me)?|distinction|honou?r|title|(?:\\w+ )?area|(?:first|second) site|\\d+-year-old)';

const leaning = anyOf([
  opensWith(`
    but, and, or, nor, yet, so(?! far), still, however, nevertheless, nonetheless, instead, otherwise, also, plus,
    besides, moreover, furthermore, likewise, similarly, meanwhile, then, later, afterwards?, thus, therefore, hence,
    consequently, indeed, again, finally, only (?:this time|then|now), separately, elsewhere, even so, in fact, in turn, in the meantime,
    (?:in|by) contrast(?! to| with), in (?:addition|response)(?! to), as a result(?! of), for (?:example|instance),
    at the (?:same )?time(?! of), on the other hand, (?:after|before|since|despite|by|for) (?:that|this|then)(?=\\W\\s),
    he, she, his, her, they, their, its, these, those(?! who), such, that, which, there(?=\\W\\s), here, both(?! \\w+ and), neither,
    another, others?, (?:one|some|many|most|all|none|two|three) of (?:them|those|these), among (?:them|those), asked,
    this(?! (?:week|month|year|morning|afternoon|evening|weekend|spring|summer|autumn|fall|winter)),
    it(?!(?:.s| is| was| remains) (?:not |still |yet |immediately )*(?:clear|unclear|known|unknown)),
    the ${THING_JUST_NAMED}(?! (?:by|to|of|that|who|against|on|in|at|over|from|for)\\b)(?=\\W+(?:\\w+ed|\\w+s|\\w+ly|is|are|were|had|have|will|would|could|may|can|came|come|said|told|wrote|found|took|made|also|which)\\b)
  `),
  /^(?:(?:in|during|with|after|under|for) [^,]{1,30}), (?:it|they|their|its)\b(?! (?:is|was) (?:not |un)(?:clear|known))/,
  /^(?:in|during|with) the (?:conversation|interview|letter|video|statement|meeting|call|speech|report),/,
  /^[^.]*\b(?:such|these|those) (?:claims|allegations|accusations|charges|reports|comments|remarks|figures|measures)\b(?! (?:as|that|of))/,
  /^[^,.]{1,60} reacted (?:with|\w+ly)\b|^[^.]*\bthis time(?: a?round|[,.])/,
  /^(?:(?!\b(?:in|at|to|near|from) )[^,.])*\w{2}ed there\b(?! (?:is|are|was|were|ha[sdv]|[wc]ould|will|may|might))/,
  /^[^.]*\b(?:in|of|from|between) the (?:two|three|four|five) \p{Ll}+s\.$/u,
  /^[^,]{1,60}, (?:however|though|too|meanwhile|for (?:his|her|its|their) part),/,
  /^[^,]{1,40} (?:added|replied|responded|agreed|disagree[sd]|continued|went on)(?: that\b|[,.:]| to say\b)/,
]);

const people: PeopleRules = {
  subjectPronouns: wordSet('he she'),
  otherPronouns: wordSet('his him her'),
  nouns:
    /^(?:\w*(?:man|person|girl|boy|friend|mother|father|daughter|son|sister|brother)|wife|husband|widow|child|baby|teen\w*|student|suspect|victim|president|mayor|judge|chief|head|official|resident|witness|parent|pilot|nurse|coach|star|king|queen|pope|old|mom|mum|dad|\w{3,}(?:er|or|ist|ian|ess))$/,
  honorifics: wordSet('mr mrs ms miss mx dr'),
  speech: new RegExp(String.raw`\b(?:${SPEECH_VERB}|told|according to|explain\w+)\b|:$`),
  afterName: /^(?: (?:said|says|told|added|wrote|denied|denies|pleaded|admitted)\b|, (?:\d\d?,|who\b))/,
  beforeName: /\b(?:Mrs?|Ms|Dr)\.? $/,
};

const UNDER_TWENTY = `
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen`
  .trim()
  .split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ONES = UNDER_TWENTY.slice(1, 10);
const NUMBER_WORDS = [
  ...UNDER_TWENTY,
  ...TENS.flatMap((ten) => [ten, ...ONES.map((one) => `${ten}-${one}`)]),
];
const NUMBER_WORD = `(?:${TENS.join('|')})(?:-(?:${ONES.join('|')}))?|${UNDER_TWENTY.join('|')}`;
const COUNT = String.raw`\b(\d{1,3}(?:,\d{3})+|\d+|${NUMBER_WORD})\b(?![-:.,]\w|%)`;
const ABOUT = '(?:(?:at least|more than|over|about|around|some|nearly|almost|up to|another) )?';
const BEING = String.raw`(?:\w+ ){0,2}(?:(?:have|has|had|were|was|are|is|been|now|still|confirmed|reported|remain|feared) )*`;

function tollPatterns(...patterns: string[]): RegExp[] {
  return patterns.map((pattern) => new RegExp(pattern, 'di'));
}

const news: NewsRules = {
  beforeOtherDay:
    /\b(?:last|next|since|until|till|by|from|before|every|will|due|expected|scheduled|planned|set)\b[^,]{0,40}$/i,
  background: opensWith(`
    (?:back )?in (?:19|20)\\d\\d, last (?:year|month|week), earlier this (?:year|month), (?:\\w+ ){1,3}(?:years|months|decades) ago
  `),
  otherTime:
    /\b(?:(?:in|since|of|during) (?:\w+ )?(?:19|20)\d\d|last (?:year|month|week)|(?:years?|months?|weeks?|decades?) (?:ago|earlier|before)|this year|(?:a|each|every|per) year|previous\w*|earlier|similar|separate\w*|another (?!\d))/i,
  event:
    /\b(?:(?:has|have)(?: \w+ly| now)? (?:\w+(?:ed|en|wn|ne|un|[^s]t)|won|made|met|set|led|said|held|found|paid|sold|told|come|become|struck|sunk|fled|lost|cast|burst)|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|yesterday|today|tonight|overnight|last night|this (?:morning|afternoon|evening)|said|says?|told|(?:was|were) (?:\w+ed|hurt|shot|found|hit)|(?:is|are) (?:set|poised) to)\b/,
  weakOpening: anyOf(
    [
      /^(?:(?!\b(?:\w+ed|said|says?|has|have|was|were)\b).)*\b(?:will|could|may|might|(?:is|are) (?:due|expected|scheduled) to)\b/,
      /^(?:The|THE) (?:\d+-year-old|(?:[\w-]+ ){0,3}(?!(?:world|country|nation|state|city|government)\b)\p{Ll}+['’]s)\b/u,
      /^The (?:incumbent|former|outgoing) (?:\p{Ll}+ ){1,2}(?:said|has|had|was)\b/u,
      /^(?:Though|Although|While|Despite|If)\b/,
    ],
    'u',
  ),
  ongoing:
    /\b(?:is|are|remains?|(?:has|have)(?:n['’]t| not)? (?:been|yet|gone|heard)|haven['’]t|will|still|so far|no (?:word|sign))\b/i,
  furniture: anyOf([
    /^(?:an? |the )?(?:\w+ )?(?:view|screen ?shot|screen ?grab|photo|photograph|picture|map|artist['’]s (?:impression|rendering)) (?:of|shows)\b(?!.*\b(?:was|were|has|have|said)\b)/,
    /^(?!.*\b(?:said|says?|was|were|has|have|had|will|would|can|may|often|usually|never|every|when|if)\b)(?:(?!\b(?:to|who|that|which)\b).){3,90} (?:looks? (?:at|on)|walks? (?:past|through|by)|stands? (?:guard|outside|near|next to|beside)|sits? (?:outside|near|next to|beside)|holds? (?:up|an? (?:sign|banner|placard))|speaks (?:to|at|during|with)|poses? (?:for|with)|waves? (?:to|as)|shakes? hands|attends|arrives (?:at|for)|gestures|celebrates|reacts|listens|clash with|chant|as (?:they (?!\w+ed)|s?he \w+s)\w*|(?:is|are) (?:seen|pictured|shown))\b/,
    /^(?:welcome to|view the|watch the|track|zoom in|read the|the following is|this is an? (?:rush )?transcript)\b/,
    /^\([^()/]+\/[^()]+\) (?![-–—])|^by \S+ \S+ ?[^,]{0,20}, .{0,40}\) ?[-–—]|\bafter the jump\b/,
    /\b(?:the time of writing|at press time)\b/,
    /^\[(?:updated?|posted|published)\b|\/ ?Getty Images\b/,
  ]),
  standfirst: anyOf(
    [
      /^(?:(?:At least|More than|Nearly) )?(?:\d+|\p{Lu}\p{Ll}+) (?:people|\p{Ll}+s) (?:killed|injured|wounded|dead) (?:as|in|after|when)\b(?!.*\b(?:was|were|have|has|had|are|is)\b)/u,
      /^(?!(?:The|An?|This|It|He|She)\b)\p{Lu}\p{L}+ (?!(?:is|was|has|says|does|as|\w+ss|\w+us)\b)\p{Ll}+s (?:the|an?|its|\p{Ll}+ as) (?!.*\b(?:was|were|have|has|had|are|is|said|says|will|\w+day)\b)/u,
    ],
    'u',
  ),
  hedges: {
    floor: /\b(?:at least|more than|over|upwards of) $/i,
    rough: /\b(?:about|around|some|nearly|almost|roughly|approximately|up to|close to|an estimated) $/i,
    part: /\b(?:including|among them|another|other|further|additional|of the|the first|the last) (?:at least )?$/i,
  },
  tolls: {
    dead: tollPatterns(
      String.raw`\b(?:(?:death )?toll|number of (?:people killed|dead|deaths))\b[^.;]{0,90}?\b(?:to|at|reached|reaches|hit|passed|topped|of|is|is now) ${ABOUT}${COUNT}`,
      String.raw`\b(?:kill(?:ed|ing|s)|claim(?:ed|ing)(?: the lives of)?) ${ABOUT}${COUNT}`,
      String.raw`${COUNT} ${BEING}(?:killed|died|dead|deaths|drowned)\b`,
    ),
    injured: tollPatterns(
      String.raw`\b(?:injur|wound)(?:ed|ing) ${ABOUT}${COUNT}`,
      String.raw`${COUNT} ${BEING}(?:injured|wounded|hurt|hospitali[sz]ed)\b`,
    ),
    missing: tollPatterns(String.raw`${COUNT} ${BEING}(?:missing|unaccounted)\b`),
  },
  outcomes: [
    [
      /\b(?:missing|unaccounted for|whereabouts|(?:is|are|remains?|being) (?:still )?(?:held|trapped|stranded))\b/i,
      /\b(?:freed|(?:was|were|been) (?:released|rescued|found)|found (?:alive|dead|safe))\b/i,
    ],
    [
      /\b(?:manhunt|at large|on the run|(?:are|is) (?:hunting|searching for|looking for))\b/i,
      /\b(?:arrested|captured|surrendered|in custody)\b/i,
    ],
    [/\b(?:has|have) been (?:arrested|questioned)\b/i, /\b(?:(?:has|have) been|was|were) charged\b/i],
    [
      /\b(?:critical condition|critically (?:ill|injured)|life support|fighting for (?:his|her) life)\b/i,
      /\b(?:has died|died (?:on|in|at|of|from|early|late))\b/i,
    ],
    [
      /\b(?:on trial|deliberat\w+|awaiting a verdict)\b/i,
      /\b(?:convicted|acquitted|found (?:not )?guilty)\b/i,
    ],
    [/\b(?:(?:is|are|remains?|stays?) (?:still )?(?:closed|shut))\b/i, /\breopened\b/i],
  ],
  happenings: [
    /\b(?:die[sd]|dead|death|passed away|kill(?:s|ed|ing)|gunned down)\b/i,
    /\b(?:arrest(?:s|ed)?|detained|in custody|caught)\b/i,
    /\b(?:sentenced?|jailed|imprisoned)\b/i,
    /\b(?:resign\w*|quit\w*|step\w* down)\b/i,
    /\b(?:closed|shut)\b/i,
    /\b(?:block(?:ed|ing)|veto(?:ed)?)\b/i,
    /\b(?:beg[au]n|started|launch(?:ed)?|kicked off)\b/i,
    /\b(?:hit|struck|targeted|bombed|pounded)\b/i,
    /\b(?:returned|resumed|restarted)\b/i,
    /\b(?:removed|pulled|withdrawn?|withdrew|taken down)\b/i,
    /\b(?:overturned|vacated|quashed|struck down|thrown out)\b/i,
    /\b(?:approved|passed|voted to)\b/i,
    /\b(?:banned|barred|suspended|disqualified)\b/i,
    /\b(?:discover\w+|found|spotted)\b/i,
    /\b(?:won|wins?|victory)\b/i,
  ],
  accusation:
    /\b(?:accus\w+|alleg\w+|charged (?:with|in|over)|on (?:\w+ )?charges|suspicion of|suspected of|arrested|indicted|sued|blamed|(?:faces?|facing) (?:\w+ ){0,2}charges)\b/i,
  beforeAccused:
    /\b(?:(?<!\b(?:is|are|was|were|be|been|being) )(?:accus(?:e[sd]?|ing)|blamed|sued)|(?:accusations?|allegations?) against) (?!(?:him|her|them|it|of|by|for|over|in|on|and)\b)/i,
  response: anyOf([
    /(?<!\b(?:was|were|been|being|be|not) )\bden(?:y|ies|ied|ying)(?: (?:(?:late |early )?(?:on )?(?:\w+day|last (?:night|week))|\w+ly|again|(?:in|through|during|at|to) (?:an?|the|his|her|its|their) (?:\w+ )?(?:statement|interview|hearing|letter|conference|lawyer|spokes\w+|court)|in court|to reporters)){0,3}(?:[.,]| (?:that|it|this|he|she|they|any|all|ever|\w+ing|involvement|responsibility|murder|manslaughter|rape|assault|fraud|bribery|corruption)\b| (?:\w+ ){0,3}(?:accusation|allegation|claim|charge|count|report|offence|offense|suggestion)s?\b)/,
    /\b(?:plead(?:s|ed)?|pled) not guilty|\bnot[- ]guilty plea/,
    /\b(?:reject|dispute|dismiss|call)\w* (?:(?:on )?\w+day )?(?:the|these|those|all|any) (?:\w+ )?(?:accusation|allegation|claim)s?\b/,
    /\b(?:maintain|protest)\w* (?:his|her|their) innocence|\b(?:did|done) nothing wrong|\b(?:is|was) innocent\b/,
  ]),
};

export const en: LanguageRules = {
  extraStopWords: wordSet(`
    s t d m re ve ll don didn doesn isn wasn aren weren hasn haven hadn wouldn couldn shouldn
    she its hers ours yours theirs herself itself themselves myself ourselves whom whose
    will shall may does doing having not no nor so when why whether although though unless until once
    again against among around above below during off down onto upon within without toward towards across
    just even yet however either neither every few own says say according
  `),
  titles: wordSet(`
    mr mrs ms mx messrs mme mlle prof sen sens rep reps gov govs gen lt col maj capt cmdr cdr sgt cpl pvt pfc spc adm
    brig det insp supt rev fr msgr hon pres amb atty cllr asst mt ft vs v e.g i.e cf viz approx
  `),
  abbreviations: wordSet(`
    dr st sr ms rep gen ft ph.d dept univ assn govt intl hwy sq
    jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri
    ala ariz calif colo conn fla ga ind kan kans ky md mich minn mo mont neb nev okla tenn va vt wis wyo
    Ill Mass Miss Ore Pa Wash Del Ark La Tex
  `),
  finalAbbreviations: wordSet(
    'etc al inc corp co cos ltd plc llc bros jr esq ave blvd rd ln lb lbs oz hr hrs',
  ),
  nameParts: wordSet(`
    day boulevard avenue street drive way bridge park memorial center centre library school building
    pictures studios records chairman president director
  `),
  beforeNumbers: wordSet('no nos art fig vol p pp ch sec para prop mar ext est rs ca'),
  openers: wordSet(`
    officials authorities police investigators prosecutors residents witnesses analysts experts critics
    supporters researchers scientists lawmakers shares investors crews firefighters doctors organizers
    voters negotiators neighbours neighbors workers families students lawyers economists regulators
    prices sales talks work traffic flights repairs details
    people nobody none nothing everyone several others meanwhile instead earlier later last despite today
    yesterday asked speaking mr mrs ms dr
  `),
  attribution: new RegExp(
    String.raw`^${SPEAKER}(?:${SPEECH_VERB}(?:[.,;:]| (?:in|on|at|to|as|from|during|after|before|when|with|back|\p{Ll}+ly)\b)|(?:told|asked) )`,
    'u',
  ),
  byline: /^(?:by|(?:additional )?reporting by|(?:written|edited|story|words|posted) by|editing by):? /i,
  caption: anyOf([
    /^(?:image|media|video|photo) (?:caption|copyright|source|credit)\b/,
    /^(?:photos?|photograph|picture|pictured|image|caption|credit|illustration) ?(?::|by\b)/,
    /^\(pictured\b/,
    /^file(?: photo)? ?[-–—:] /,
    /^(?:in )?this .{0,45}\b(?:photo|image|photograph|frame grab)(?:,| (?:shows|provided|released|taken|made|from|courtesy)\b)/,
    /\b(?:in (?:this|an undated|a file)|this undated) .{0,30}\b(?:file|handout|undated|booking) (?:photo|image|picture)/,
    /, (?:(?:second |third )?from |far |front |top )?(?:left|right|center|centre), (?:and |[a-z]+s\b|is |are )/,
  ]),
  promotion: anyOf([
    /^(?:advertisement|sponsored content|story continue[sd] below|continue reading|article continue[sd])\b/,
    /^(?:please )?(?:sign up|subscribe|register|log in|sign in)\b.*\b(?:newsletters?|here|now|today|free|our|e-?mails?|alerts|updates|continue)\b/,
    /\b(?:sign up|subscribe) (?:here |now |today )?(?:for|to) (?:our|receive)\b/,
    /\b(?:to|in) your inbox\b|\bthanks? (?:you )?for (?:subscribing|signing up)\b|\bby (?:signing up|subscribing),? you\b/,
    /^(?:click|tap) (?:here|on|to|for|the)\b|^scroll down\b|^download (?:our|the) .{0,40}\bapp\b/,
    /^(?:follow|like|find|join|contact|email|reach) .{1,60}(?:\b(?:on|at) (?:twitter|facebook|instagram|x)\b|@\w)/,
    /^(?:read (?:more|also|next)|see also|also read|related(?: \w+)?|more(?: on this)?|watch|listen|also|editor['’]s picks|recommended|don['’]t miss) ?(?:[:|»>]|$)/,
    /^share (?:this|on|via)\b|^(?:support|donate to) (?:our|independent) journalism\b|^become a (?:member|subscriber)\b/,
    /^get .{0,60}\b(?:newsletter|alerts|notifications|by email|top stories|latest news)\b/,
    /\ball rights reserved\b|^copyright (?:©|\(c\)|\d{4})|\bmay not be published, broadcast\b/,
    /\b(?:enable|turn on|requires) javascript\b|^media playback is\b|\byour browser does not support\b/,
    /^(?:we use|this (?:web)?site uses) cookies\b|^(?:please )?try again later\b/,
    /\b(?:you can|to) unsubscribe\b|\bnot a robot\b|\binvalid e-?mail address\b|^please re-enter\b|^an error has occurred/,
    /^(?:view all|you must select an?) .{0,30}\bnewsletters?\b|\bdelivered (?:straight to you|weekday mornings)/,
    /^(?:have|got) an? (?:news )?(?:tip|story)\b|^(?:this (?:article|story|post) (?:originally|first) appeared|original article on)\b/,
    /^(?:skip|jump) to (?:main )?(?:content|navigation)\b|^back to top\b|^(?:[^|»›]{1,25} [|»›] ){2}/,
    /\b(?:unavailable for this article|available to .{1,15} users only)\b/,
  ]),
  correction: anyOf([
    /^(?:corrections?|clarification|editor['’]?s['’]? note)(?: ?[:—–-]|, )/,
    /^(?:an earlier|a previous|the original) version of (?:this|the) (?:article|story|post|report|piece|press release)\b/,
    /^this (?:article|story|post|report|piece)\b.{0,25} (?:was|were|has been) (?:amended|corrected|updated|revised)\b/,
  ]),
  updated: /(?:last )?updated?/i,
  leaning,
  aside: /\b(?:(?<!\p{Lu}\p{L}+ )I(?=[ '’])|[Ww]e|[Mm][ey]|[Oo]ur|us|[Yy]our?|[Ll]et['’]s)\b/u,
  numberWords: NUMBER_WORDS,
  relativeDay:
    /\b(?:today|tonight|yesterday|tomorrow|(?:this|last|next) (?:morning|afternoon|evening|night|week|weekend))\b/i,
  negation:
    /\b(?:no(?!\. ?\d)|not(?! only| just)|never|nobody|none|nothing|neither|without|cannot|den(?:y|ies|ied|ying)|(?:fail|refus|declin)(?:ed|es|s|ing) to|unable to|ruled out)\b|n['’]t\b/i,
  otherNumbers:
    /\b(?:(?:dozen|hundred|thousand|million|billion)s|dozen|hundred|an? (?:thousand|million)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th)\b/i,
  nearDays: {
    yesterday: /\b(?:yesterday|last night)\b/i,
    today: /\b(?:today|tonight|this (?:morning|afternoon|evening))\b/i,
    tomorrow: /\btomorrow\b/i,
  },
  weekdayCues: {
    noDay: /\b(?:[Ee]very|[Ee]ach|[Aa]ny|Black|Bloody|Cyber|Super|Good|Easter|Palm|Ash|Mail on) $/,
    title: /^ (?:Times|Telegraph|Mirror|Express|Herald|Mail|Post|Independent|Night [A-Z]|[Ss]chool)/,
    last: /\blast $/i,
    next: /\bnext $/i,
    ahead:
      /\b(?:will|won['’]t|would|due|expected|scheduled|(?:plans?|planned|set) (?:to|for)|(?:is|are) to|(?:adjourned|postponed|remanded)\b.* (?:until|to))\b(?:(?!\b(?:said|says|told|announced|after|since)\b)[^,;])*$|\bahead of $/i,
  },
  admitsError:
    /\b(?:correct|clarif|amend|incorrect|inaccura|erro|wrong|mistake|mis(?:stat|ident|spel|quot|attrib|report|charact)|(?:earlier|previous|original) version)/i,
  garbledQuote: /\p{L}â(?:s|t|d|m|re|ve|ll)?(?!\p{L})|(?<!\p{L})â/u,
  genres: {
    opinion: {
      label:
        /^(?:opinions?|comment|commentary|commentisfree|comment is free|op ?eds?|editorials?|columns?|columnists?|guest (?:essay|column)|viewpoints?|letters to the editor)$/i,
      phrase:
        /\b(?:views|opinions) expressed\b.{0,60}\b(?:author|writer|own|solely)|^(?:\S+ ){2,3}is an? (?:\S+ ){0,3}columnist\b|^the \w+ view on\b/i,
    },
    'live-blog': {
      label: /^(?:live|live ?blogs?|live (?:news|updates|coverage)|latest updates)$/i,
      phrase:
        /\bas it happened$|\blive (?:updates|blog)$|^this (?:live ?)?blog (?:is|has) (?:now )?(?:closed|ended)/i,
    },
  },
  people,
  news,
};
