// From a method and a path, as a caller spells them, to the operation's types in service.d.ts.

/** The server's own routes, which are no part of the application. */
interface Operations {
  "GET /share": { body: undefined; answer: Invitation };
  "POST /share/renew": { body: undefined; answer: Invitation };
}

/** A `{name}` in the pattern stands for any one segment. */
type Fits<Given, Pattern> = Given extends `${infer Head}/${infer Rest}`
  ? Pattern extends `${infer Wanted}/${infer More}`
    ? Fits<Head, Wanted> extends true
      ? Fits<Rest, More>
      : false
    : false
  : Pattern extends `${string}/${string}`
    ? false
    : Pattern extends Given | `{${string}}`
      ? true
      : false;

/** It is `never` for a route that does not exist, so that its answer cannot be used. */
type OperationAt<Route> = Route extends `${infer Path}?${string}`
  ? OperationAt<Path>
  : { [Name in keyof Operations]: Fits<Route, Name> extends true ? Operations[Name] : never }[keyof Operations];

type BodyOf<Route> = OperationAt<Route>["body"];
type AnswerOf<Route> = OperationAt<Route>["answer"];
/** Called while a search waits for its code to be compiled or fetched, with the share of that which is done. */
type OnPreparing = (progress: Preparing["progress"]) => void;
type SearchName = { [Name in keyof Operations]: SearchIn<Name> }[keyof Operations];
type SearchIn<Name extends keyof Operations> = Name extends `POST /games/{game_id}/${infer Last}`
  ? keyof SearchRequest extends keyof Operations[Name]["body"]
    ? Last
    : never
  : never;
