import "gomoku-wasm";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [last, setLast] = useState("");
  return (
    <>
      <gomoku-board computer="white" level={8} time={200} controls onmove={({ detail }) => setLast(detail.stone)} />
      <gomoku-board record="h8 i9 j10" />
      <output>{last}</output>
    </>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
