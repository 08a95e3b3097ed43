// What the server sends. The names are those of the Python scenes, prompts and buttons.

type Card = { rank: string; suit: string };

type Hand = {
  cards: (Card | null)[];
  total: string;
  brief_total: string;
  bet: number;
  free: number;
  verdict: string;
  reason: string;
  is_bust: boolean;
  result: string | null;
  active: boolean;
};

type Wager = {
  name: string;
  title: string;
  stake: number;
  result: string | null;
  verdict: string;
  reason: string;
  value: number | null;
  active: boolean;
};

type Seat = {
  name: string;
  hands: Hand[];
  detail: string[];
  verdict: string[];
  result: string | null;
  active: boolean;
  wagers: Wager[];
  person: string;
  spot: number;
  total: string;
};

type Felt = {
  dealer: Hand;
  seats: Seat[];
  company: Seat[];
  notes: string[];
  printed: string[];
  sums: string[];
  round: number;
  array: string[];
  shoe: { share: number; cards_left: number | null } | null;
  profits: { name: string; chips: number }[];
};

type Frame = { felt: Felt; seconds: number; words: string };
type Glance = { hands: Card[][]; up: Card | null };
type Flash = { glances: Glance[]; seconds: number | null };
type BetRange = { least: number; most: number; offered: number };

type Prompt = {
  kind:
    | "play"
    | "choice"
    | "move"
    | "bet"
    | "number"
    | "pause"
    | "flash"
    | "wait"
    | "others"
    | "over";
  number: number;
  words: string;
  seconds: number | null;
  bet: BetRange | null;
};

type Button = {
  label: string;
  answer: string | null;
  key: string;
  is_main: boolean;
  is_default: boolean;
  note: string;
};

type SeatButton = { label: string; action: string; name: string };
type Aid = { name: string; key: string; is_open: boolean };

type Update = {
  flow: string;
  version: number;
  title: string;
  status: string;
  help: string;
  share_done: number | null;
  felt: Felt | null;
  flash: Flash | null;
  mark: { right: boolean; seconds: number } | null;
  remarks: string[];
  results: string[];
  sheet: string;
  has_ending: boolean;
  panels: string;
  aids: Aid[];
  gives_hints: boolean;
  quit_question: string;
  // A flow that has had no flow yet has only its name and version.
  prompt: Prompt;
  buttons: Button[];
  seating?: unknown;
  own?: string[];
  seat_buttons?: SeatButton[];
  frames?: Frame[];
  messages?: string[];
  warnings?: string[];
};

type JobNews = { flow: string; progress: { words: string; share: number } };
type ReplayStep = { felt: Felt; words: string; is_mistake: boolean };
