// The table's styles. It lays itself out by its own size: upright, on its side, or on a desk.
import { sheet } from "../parts/dom.js";

export const looks = sheet(`
  :host { display: block; height: 100dvh; container-type: size; background: var(--paper); }
  #screen {
    height: 100%; display: grid;
    grid-template: "head" auto "main" minmax(0, 1fr) "tabs" auto "latest" auto
      "dock" clamp(204px, 30cqh, 280px) / minmax(0, 1fr);
  }

  #screen > header { grid-area: head; display: flex; align-items: center; background: var(--panel); }
  #screen > header > button { flex: none; width: 42px; height: 42px; }
  h1 { display: none; flex: 1; padding-left: 12px; font-size: 15px; line-height: 1.2; }
  #roster { flex: 1; min-width: 0; display: flex; flex-wrap: wrap; gap: 0 2px; padding: 2px 4px; }
  #roster li {
    flex: 1 1 76px; min-width: 0; height: 28px; display: flex; gap: 4px; align-items: center;
    padding: 0 5px; border-radius: 6px; white-space: nowrap;
  }
  #roster li:has(time:not(:empty)) { flex-basis: 130px; }
  #roster .awaited { background: #ffe9a8; }
  #roster bdi { overflow: hidden; text-overflow: ellipsis; }
  /* A note that does not fit drops to a second line, which is out of sight. */
  #roster small { flex: 1 1 0; height: 16px; line-height: 16px; overflow: hidden; white-space: normal; color: var(--muted); }
  #roster small::before { content: ""; display: inline-block; width: 1px; }
  time { padding: 0 5px; border-radius: 4px; font-weight: 600; font-variant-numeric: tabular-nums; }
  time:empty { display: none; }
  time.running { background: var(--ink); color: var(--panel); }
  time.short { background: #b3261e; color: white; }

  /* What is out of sight keeps its layout, in which its targets are measured. */
  main { grid-area: main; position: relative; display: grid; grid-template: minmax(0, 1fr) 32% / 100%; }
  plague-board { grid-area: 1 / 1; min-height: 0; }
  plague-panels { grid-area: 2 / 1; padding: 4px 4px 0; border-top: 1px solid var(--faint); }
  plague-story { grid-area: main; visibility: hidden; background: var(--panel); z-index: 1; }
  [data-tab="panels"] plague-board { visibility: hidden; }
  [data-tab="panels"] plague-panels { grid-row: 1 / -1; }
  [data-tab="story"] plague-story { visibility: visible; }
  #label, #banner {
    position: absolute; z-index: 2; top: 6px; left: 6px; max-width: min(100% - 12px, 460px);
    padding: 6px 10px; border-radius: 6px; box-shadow: var(--raised);
  }
  #label { pointer-events: none; font-size: 13px; background: #2b2620e6; color: white; }
  #label i { display: block; font-style: normal; color: #ffe9a8; }
  #banner { display: flex; gap: 10px; align-items: center; font-weight: 600; background: #ffe9a8; }
  #banner div { display: flex; gap: 6px; }
  .troubled #banner { background: #b3261e; color: white; pointer-events: none; }
  #tabs { grid-area: tabs; display: flex; background: var(--panel); border-top: 1px solid var(--faint); }
  #tabs button { flex: 1; height: 34px; border-radius: 0; color: var(--muted); }
  #tabs [aria-pressed="true"] { color: var(--ink); font-weight: 600; box-shadow: inset 0 3px var(--accent); }
  #latest {
    grid-area: latest; height: 36px; padding: 2px 10px; overflow: hidden; cursor: pointer;
    font-size: 12px; line-height: 16px; color: var(--muted); background: var(--panel);
  }

  #dock {
    grid-area: dock; display: flex; flex-direction: column; gap: 5px; padding: 6px 8px 8px;
    min-height: 0; outline: 0; background: var(--panel); border-top: 3px solid var(--faint);
  }
  .due #dock { border-color: #f0b81c; }
  #prompt { font-size: 14px; line-height: 1.25; color: var(--muted); }
  .due #prompt, #dock:has(#places li) #prompt { color: var(--ink); }
  #list { flex: 1 1 0; min-height: 0; overflow: hidden auto; overscroll-behavior: contain; }
  #plan { flex: none; max-height: 40%; overflow: auto; }
  #plan:empty { display: none; }
  .complete #plan { flex: 0 1 auto; max-height: none; }
  #list:has(#trouble:not(:empty)) { min-height: 40px; }
  #list > :not(:empty) { margin-bottom: 5px; }
  #trouble, .doubt { color: #b3261e; font-weight: 600; }
  #plan, .grey { display: grid; grid-auto-rows: max-content; gap: 3px; }
  #answers, #plain, dialog nav { display: flex; flex-wrap: wrap; gap: 5px; }
  #places li { display: flex; gap: 6px; align-items: center; }
  #places b { margin-left: auto; }
  footer { display: flex; flex-wrap: wrap; gap: 5px; align-items: end; }
  #plain { flex: 1 1 0; }
  #commit { display: flex; gap: 5px; margin-left: auto; }

  :is(#dock, #banner, dialog nav, .grey) button {
    min-height: 40px; padding: 3px 10px; border: 1px solid #c9bd9f; line-height: 1.2;
    background: white; color: var(--ink);
  }
  button span { font-weight: 600; }
  button small { display: block; white-space: pre-line; font-size: 12px; color: var(--muted); }
  #answers button { flex: 1 1 auto; text-align: left; }
  #plain button { flex: 1 1 auto; }
  #plain small { display: none; }
  #dock button[aria-pressed="true"] { border-color: #ff7a00; box-shadow: inset 0 0 0 2px #ff7a00; }
  #dock #plan button { position: relative; min-height: 32px; padding-right: 28px; text-align: left; }
  #dock #plan button::after { content: "×" / "Take out"; position: absolute; right: 9px; top: 4px; font-size: 18px; }
  #dock .planned { border-color: var(--mark); background: color-mix(in srgb, var(--mark) 7%, white); }
  #dock .picked { border-color: #ff7a00; background: #fff1e0; }
  #dock #answers .quiet { flex-basis: 100%; border-color: transparent; background: none; color: var(--muted); }
  #dock .primary { width: 104px; padding: 0; border: 0; background: #1b7a43; color: white; }
  #dock .forced { border: 2px solid #1b7a43; color: #1b7a43; }
  dialog nav .danger { border: 0; background: #b3261e; color: white; }
  #screen button[aria-disabled="true"] { cursor: default; }
  :is(#dock, #banner) button[aria-disabled="true"] { opacity: 0.4; transition: opacity 0.1s 0.15s; }
  .grey button[aria-disabled] { text-align: left; background: var(--paper); color: var(--muted); }
  @media (hover: hover) {
    :is(#dock, #banner) button[aria-disabled="false"]:hover, dialog nav button:hover { filter: brightness(0.93); }
  }
  #dock button:focus-visible { outline: 3px solid var(--ink); outline-offset: -3px; }

  dialog { width: min(92vw, 520px); padding: 0; border: 0; border-radius: 10px; color: inherit; background: var(--panel); }
  dialog::backdrop { background: #2b262080; }
  dialog > div { display: grid; gap: 10px; padding: 10px 16px 16px; }
  dialog header { display: flex; align-items: center; justify-content: space-between; }
  dialog header button { flex: none; width: 40px; height: 40px; }
  dialog h2 { font-size: 17px; }
  textarea { width: 100%; resize: none; font: 12px ui-monospace, monospace; word-break: break-all; }
  input { width: 6em; font: inherit; }

  @container (max-width: 599px) or (max-height: 559px) {
    #dock { font-size: 13px; }
    #dock .general small, #dock:not(.complete) .planned small { display: none; }
    #dock:not(.complete) #plan { display: flex; scrollbar-width: none; }
    #dock:not(.complete) #plan button { flex: none; max-width: 100%; }
    #plain { flex-wrap: nowrap; }
    #dock #plain button { padding: 3px 5px; }
    #plain:has(:nth-child(3)) { flex-basis: 100%; flex-wrap: wrap; }
    #list { mask: linear-gradient(black calc(100% - 10px), transparent); }
  }
  @container (max-height: 700px) { #latest { height: 20px; white-space: nowrap; text-overflow: ellipsis; } }
  @container (min-width: 600px) and (orientation: landscape) {
    #screen {
      grid-template: "main head" auto "main tabs" auto "main latest" auto "main dock" minmax(0, 1fr)
        / minmax(0, 1fr) 310px;
    }
    #plain { flex-basis: 100%; }
    #commit, #dock .primary { flex: 1; }
  }
  @container (min-width: 800px) and (orientation: landscape) {
    main { grid-template: 100% / minmax(0, 1fr) 40%; }
    plague-panels { grid-area: 1 / 2; border: 0; }
    [data-tab="panels"] plague-panels { grid-column: 1 / -1; }
  }
  @container (min-width: 1100px) and (min-height: 560px) {
    #screen {
      grid-template: "main head" auto "main story" minmax(0, 1fr) "main dock" clamp(330px, 56cqh, 520px)
        / minmax(0, 1fr) clamp(300px, 20cqw, 380px);
    }
    #screen > :is(header, plague-story, #dock) { border-left: 1px solid var(--faint); }
    #screen > header { flex-wrap: wrap; border-bottom: 1px solid var(--faint); }
    h1 { display: block; }
    #roster { order: 1; flex-basis: 100%; }
    #screen #roster li { flex-basis: 100%; padding: 0 8px; }
    #tabs, #latest { display: none; }
    main { grid-template: 100% / minmax(0, 1fr) 336px; }
    #screen plague-board { visibility: visible; }
    #screen plague-panels { grid-area: 1 / 2; }
    #screen plague-story { grid-area: story; visibility: visible; }
    #dock { gap: 8px; padding: 10px 12px 12px; }
    #prompt { font-size: 16px; }
  }
  @container (min-width: 1750px) and (min-height: 560px) {
    main { grid-template-columns: minmax(0, 1fr) 664px; }
  }
`);
