import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { topologyText } from '../support/examples';
import { FIXTURES, JAR } from '../unit/java/support';
import { describeInWorkbench } from './workbench';

const TOPOLOGY = topologyText({
  top: 'includes:\n  - resource: true\n    file: "/shop-defaults.yaml"',
  bolt: 'className: "shop.PriceBolt"\nconstructorArgs: ["500", "EUR"]\nproperties:\n  - name: "rounding"\n    value: UP',
});

describeInWorkbench('Java classes, in code-server', { file: 'orders/orders.flux' }, (it) => {
  it('the status bar counts the classes that are not checked, until a build', async ({ page, user, folder, screenshot }) => {
    cpSync(join(FIXTURES, 'src'), join(folder, 'shop', 'src', 'main', 'java'), { recursive: true });
    writeFileSync(join(folder, 'shop', 'pom.xml'), '<project><artifactId>shop</artifactId></project>');
    writeFileSync(join(folder, 'shop', 'pricing.flux'), TOPOLOGY);
    await page.keyboard.press('F1');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('pricing.flux');
    await user.pick('pricing.flux');
    await user.line('shop.PriceBolt').waitFor();
    await page.locator('.statusbar-item', { hasText: '2 classes not checked' }).waitFor();

    mkdirSync(join(folder, 'shop', 'target'));
    writeFileSync(join(folder, 'shop', 'target', 'shop-1.jar'), JAR);
    await page.locator('.statusbar-item', { hasText: '1 class not checked' }).waitFor();
    await page.locator('.squiggly-error').first().waitFor();
    await screenshot('java-error');
  });

  it('a click fixes an argument, and the parameters get their names', async ({ user }) => {
    await user.clickOn('constructorArgs', '500');
    await user.click(await user.quickFix('Remove the quotes'));
    await user.line(/timeoutMs:.*500.*currency:/).waitFor();
  });

  it('a hover shows the constructor and the streams', async ({ page, user, screenshot }) => {
    const hover = await user.hover('shop.PriceBolt', 'shop.PriceBolt');
    await hover.getByText('refunds').waitFor();
    assert.match(await hover.innerText(), /PriceBolt\(long timeoutMs, String currency\)/);
    await screenshot('java-hover');
    await page.keyboard.press('Escape');
  });

  it("an enum's constants are offered", async ({ page, user, screenshot }) => {
    await user.clickOn(/value:\sUP/, 'UP');
    for (const key of ['End', 'Backspace', 'Backspace', 'Control+Space']) await page.keyboard.press(key);
    await page.locator('.suggest-widget .monaco-list-row', { hasText: 'DOWN' }).waitFor();
    await screenshot('java-completion');
    await page.keyboard.press('Enter');
  });

  for (const [word, line] of [
    ['shop.PriceBolt', /public\sclass\sPriceBolt/],
    ['shop-defaults', /topology.workers:\s2/],
  ] as const) {
    it(`${word} leads to its file`, async ({ page, user, screenshot }) => {
      await page.locator('.tab', { hasText: 'pricing.flux' }).click();
      await user.clickOn(word, word);
      for (const key of ['ArrowLeft', 'ArrowLeft', 'F12']) await page.keyboard.press(key);
      await user.line(line).waitFor();
      await screenshot(`java-${word}`);
    });
  }
});
