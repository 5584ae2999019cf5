import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eventually, type Driver } from './driver';
import { aimAt, focusedValue, noteProblems, textOf } from './in-page';

/** Somebody at a browser, who finds controls by name and waits for what they expect to see. */
export class Player {
  constructor(
    readonly driver: Driver,
    readonly downloads: string,
  ) {}

  inPage<Args extends unknown[], Result>(code: (...args: Args) => Result, ...args: Args) {
    const call = `(${code.toString()})(...${JSON.stringify(args)})`;
    return this.driver.evaluate(call) as Promise<Awaited<Result>>;
  }

  async open(url: string) {
    await this.driver.goto(url);
    await this.inPage(noteProblems);
  }

  async reload() {
    await this.driver.reload();
    await this.inPage(noteProblems);
  }

  /** Each name is a regular expression for the whole of a control's name. */
  async tap(...names: string[]) {
    for (const name of names) {
      await this.driver.click(await eventually(() => this.inPage(aimAt, `^(${name})$`)));
    }
  }

  async fill(label: string, text: string) {
    await this.tap(label);
    await this.driver.type(text);
    await this.waitsFor(focusedValue, text);
  }

  sees(selector: string, expected: RegExp) {
    return eventually(async () => assert.match(await this.inPage(textOf, selector), expected));
  }

  waitsFor<Result>(code: () => Result, expected: Result) {
    return eventually(async () => assert.equal(await this.inPage(code), expected));
  }

  /** The path of the JSON file that was downloaded, once all of it is there. */
  downloaded() {
    return eventually(async () => {
      const name = (await readdir(this.downloads)).find((each) => each.endsWith('.json'));
      assert(name, 'Nothing was downloaded');
      const path = join(this.downloads, name);
      JSON.parse(await readFile(path, 'utf8'));
      return path;
    });
  }
}
