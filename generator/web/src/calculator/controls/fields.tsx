// Some of a calculator's inputs, in their groups: those that apply, each with its problems.

import type { Inputs, Problem, View } from "../../engine/answers.ts";
import { type FormSheet, grouped } from "../description.ts";
import { type Changes, own, valueOfField } from "../plain.ts";
import { BoardField, boardsOf, membersOf } from "./boards.tsx";
import { Field } from "./field.tsx";

export interface FieldsProps {
  sheet: FormSheet;
  names: string[];
  /** What goes before each control's name, inside a `sheet of` input. */
  prefix?: string;
  inputs: Inputs;
  view?: View;
  problems: Problem[];
  onChange: (changes: Changes, typingIn?: string) => void;
}

export function Fields(props: FieldsProps) {
  const { sheet, names, prefix = "", inputs, view, problems, onChange } = props;
  const applying = sheet.inputs.filter(({ name }) => !view || own(view.inputs, name)?.applies);
  const boards = boardsOf(applying);
  const onBoards = boards.flatMap((board) => membersOf(board).slice(1));
  const fields = names.flatMap(
    (name) => applying.find((field) => field.name === name && !onBoards.includes(field)) ?? [],
  );
  return (
    <>
      {grouped(fields, (field) => field.group).map(([group, members]) => (
        <div key={group} class="rw-fields">
          {group && <p class="rw-calc__group">{group}</p>}
          {members.map((field) => {
            const board = boards.find(({ grid }) => grid === field);
            return board ? (
              <BoardField key={field.name} board={board} {...props} />
            ) : (
              <Field
                key={field.name}
                name={prefix + field.name}
                field={field}
                value={valueOfField(inputs, field)}
                limits={view?.inputs[field.name]}
                problems={problems.filter(({ input }) => input === field.name)}
                onChange={(value, typingIn) => onChange({ [field.name]: value }, typingIn)}
              />
            );
          })}
        </div>
      ))}
    </>
  );
}
