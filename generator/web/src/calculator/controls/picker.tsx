// Choosing among options: by a plain menu, or by browsing what each entry is.

import { useState } from "preact/hooks";
import { fold } from "../../search/words.ts";
import { Dialog } from "../dialog.tsx";
import { IconButton } from "../icon-button.tsx";
import { AboutLink, OptionGist, OptionName } from "./offer.tsx";
import type { Option } from "./options.ts";
import type { ControlProps } from "./props.ts";

const SEARCHED_FROM = 8;
const MOST_LISTED = 100;

interface PickerProps {
  name: string;
  label: string;
  options: Option[];
  chosen?: string;
  /** The menu's first line, which picks nothing. */
  prompt?: string;
  ties: ControlProps["ties"];
  onPick: (option: Option | undefined) => void;
}

export function Picker({ name, label, options, chosen = "", prompt, ties, onPick }: PickerProps) {
  const [isBrowsing, setBrowsing] = useState(false);
  const hasGist = options.some(({ offer }) => offer?.summary || offer?.facts.length);
  return (
    <div class="rw-picker">
      <select
        class="rw-input"
        name={name}
        value={chosen}
        onChange={({ currentTarget }) => onPick(options.find(({ key }) => key === currentTarget.value))}
        {...ties}
      >
        {prompt && <option value="">{prompt}</option>}
        {options.map((option) => (
          <option key={option.key} value={option.key}>
            {option.flaw ? `${option.name} (${option.flaw})` : option.name}
          </option>
        ))}
      </select>
      {hasGist && <IconButton icon="search" label={`Browse ${label}`} onClick={() => setBrowsing(true)} />}
      {isBrowsing && (
        <Dialog title={label} onClose={() => setBrowsing(false)}>
          <Browser
            options={options}
            chosen={chosen}
            onPick={(option) => {
              setBrowsing(false);
              onPick(option);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

function Browser({ options, chosen, onPick }: Pick<PickerProps, "options" | "chosen" | "onPick">) {
  const [query, setQuery] = useState("");
  const words = fold(query).split(/\s+/);
  const found = options.filter(({ name, offer }) => {
    const text = fold([name, offer?.summary, offer?.facts].join(" "));
    return words.every((word) => text.includes(word));
  });
  return (
    <>
      {options.length >= SEARCHED_FROM && (
        <input
          class="rw-input"
          type="search"
          aria-label="Filter"
          placeholder="Filter by name or text"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <ul class="rw-list">
        {found.slice(0, MOST_LISTED).map((option) => (
          <li key={option.key} class="rw-offer" data-chosen={option.key === chosen || undefined}>
            <button type="button" class="rw-offer__text" onClick={() => onPick(option)}>
              <OptionName option={option} />
              <OptionGist option={option} />
            </button>
            <AboutLink option={option} />
          </li>
        ))}
      </ul>
      <p class="rw-help" role="status">
        {found.length === 0 && "Nothing matches."}
        {found.length > MOST_LISTED && `The first ${MOST_LISTED} of ${found.length}. Filter to see the rest.`}
      </p>
    </>
  );
}
