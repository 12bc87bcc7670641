"use client";

import "gomoku-wasm";
import { useEffect } from "react";

export default function Page() {
  useEffect(() => void import("../self-play.js"), []);
  return (
    <>
      <gomoku-board computer="white" level={8} time={200} controls />
      <gomoku-board record="h8 i9 j10" />
    </>
  );
}
