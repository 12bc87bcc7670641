// Lets TypeScript check <gomoku-board> in React's JSX. In a project without React, this does nothing.

import type { Mark } from "../game/marks.ts";
import type { BoardAttributes } from "./attributes.ts";
import type { BoardEventMap } from "./events.ts";
import type { GomokuBoard } from "./gomoku-board.ts";

type Options = Omit<BoardAttributes, keyof HTMLElement> & { moves: string; marks: string | readonly Mark[] };
type Listeners = { [Type in keyof BoardEventMap as `on${Type}`]: (event: BoardEventMap[Type]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore These names are unknown where React is absent.
      "gomoku-board": DetailedHTMLProps<HTMLAttributes<GomokuBoard>, GomokuBoard> & Partial<Options & Listeners>;
    }
  }
}
