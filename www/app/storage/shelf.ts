export * from "../../board/shelf.ts";
