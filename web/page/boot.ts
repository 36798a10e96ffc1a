// Starts main.tsx, which is packed to keep the file small. The policy allows that script by its hash.
import { packed, unpack } from "./parts/unpack";

void unpack(packed("page-code")).then((code) =>
  document.head.append(Object.assign(document.createElement("script"), { text: new TextDecoder().decode(code) })),
);
