// The save that one calculator has open, kept in storage and in the address as it changes.

import { recall, remember } from "../tab-memory.ts";
import { Address } from "./address.ts";
import { BadSave, buildOf, type Save } from "./format.ts";
import { saveInFragment } from "./link.ts";
import { isOpenElsewhere, markOpen } from "./open-tabs.ts";
import { fetchKept, type Kept, listKept, newKey, shelve, unshelve, watchShelf } from "./shelf.ts";

/** A `guest` came by a link and is not stored before it is edited. `unkept` is one that storage refused. */
export type Standing = "new" | "kept" | "guest" | "unkept";

export class Keeper {
  save: Save;
  key = "";
  standing: Standing = "new";
  /** Why the last link or save did not open. */
  refusal = "";
  readonly deleted: Kept[] = [];
  /** Called when another save takes the place of the open one. */
  onOpen = () => {};
  onChange = () => {};

  private edited = 0;
  /** While another form edits this save, this one only reads, or it could undo a keystroke there. */
  private isFollowing = false;
  private release = () => {};
  private readonly address?: Address;
  private readonly topic: string;

  constructor(
    readonly blank: Save,
    ownsAddress: boolean,
    signal: AbortSignal,
  ) {
    this.save = blank;
    this.topic = `${blank.game}/${blank.calculator}/open`;
    if (ownsAddress) this.address = new Address((fragment) => this.followLink(fragment), signal);
    watchShelf((key) => this.followShelf(key), signal);
    signal.addEventListener("abort", () => this.release());
  }

  list(): Kept[] {
    return listKept(this.blank.game, this.blank.calculator);
  }

  /** What this tab last had open; in a new tab, the latest save, unless another tab is working on it. */
  async findLast(): Promise<Kept | undefined> {
    const key = recall(this.topic);
    if (key !== null) return fetchKept(this.blank.game, key);
    const [latest] = this.list();
    return latest && !(await isOpenElsewhere(latest.key)) ? latest : undefined;
  }

  start(last: Kept | undefined): void {
    const link = this.address?.link();
    if (last) this.open(last);
    if (link) this.followLink(link);
  }

  open(kept: Kept): void {
    this.edited = kept.edited;
    this.take(kept.save, kept.key, "kept");
  }

  openBlank(): void {
    remember(this.topic, "");
    this.take(this.blank, "", "new");
  }

  /** Opens a save as a new one of the reader's own. */
  openNew(save: Save): void {
    this.take(save, "", "new");
    this.edit(save);
  }

  edit(save: Save): void {
    this.save = save;
    this.edited = Date.now();
    this.isFollowing = false;
    this.refusal = "";
    if (!this.key) this.claim(newKey(save.game));
    this.store();
    this.address?.hold(save, "edited");
    if (this.standing === "unkept") this.address?.write(); // it is the only copy
    this.onChange();
  }

  /** Takes what the engine made of the save, which is no edit of the reader's. */
  refresh(save: Save): void {
    this.save = save;
    if (this.key && !this.isFollowing) this.store();
    this.address?.hold(save, "answered");
  }

  /** False if storage is full. */
  rename(kept: Kept, name: string): boolean {
    if (kept.key !== this.key) return shelve({ ...kept, save: { ...kept.save, name } });
    this.edit({ ...this.save, name });
    return this.standing === "kept";
  }

  /** Stores a save beside the others. Nothing, if storage is full. */
  add(save: Save): Kept | undefined {
    const kept = { key: newKey(save.game), edited: Date.now(), save };
    return shelve(kept) ? kept : undefined;
  }

  delete(kept: Kept): void {
    const isOpen = kept.key === this.key;
    this.deleted.push(isOpen ? { ...kept, save: this.save } : kept);
    if (isOpen) this.openBlank();
    unshelve(kept.key);
  }

  /** False if storage is full; the save then stays ready to be restored. */
  undoDelete(): boolean {
    const kept = this.deleted.at(-1);
    if (!kept || !shelve(kept)) return false;
    this.deleted.pop();
    if (this.standing === "new") this.open(kept);
    this.onChange();
    return true;
  }

  private take(save: Save, key: string, standing: Standing): void {
    this.save = save;
    this.standing = standing;
    this.isFollowing = false;
    this.refusal = "";
    this.claim(key);
    this.address?.hold(save, "opened");
    this.onOpen();
  }

  private claim(key: string): void {
    this.release();
    this.key = key;
    if (!key) return;
    this.release = markOpen(key);
    remember(this.topic, key);
  }

  private store(): void {
    this.standing = shelve({ key: this.key, edited: this.edited, save: this.save }) ? "kept" : "unkept";
  }

  private followLink(fragment: string): void {
    try {
      const save = saveInFragment(fragment, this.blank.game);
      if (save.calculator !== this.blank.calculator) throw new BadSave("It is for another calculator.");
      const twins = this.list().filter((kept) => buildOf(kept.save) === buildOf(save));
      const own = twins.find((kept) => kept.key === this.key) ?? twins[0];
      if (own) this.open(own);
      else this.take(save, "", "guest");
    } catch (error) {
      if (!(error instanceof BadSave)) throw error;
      this.refusal = `This link cannot be opened. ${error.message} Your own saves are untouched.`;
      this.onChange();
    }
  }

  private followShelf(key: string | null): void {
    if (this.key && (key === this.key || key === null)) {
      const kept = fetchKept(this.blank.game, this.key);
      if (!kept) {
        this.standing = "guest";
        this.claim("");
      } else if (buildOf(kept.save) !== buildOf(this.save)) {
        this.open(kept);
        this.isFollowing = true;
      }
    }
    this.onChange();
  }
}
