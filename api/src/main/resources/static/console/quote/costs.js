import { formula, ofNumber } from "../explain/explanations.js";
import { explained } from "../explain/popover.js";
import { nameOf } from "../text/names.js";
import { exact, readable } from "../text/units.js";
import { h } from "../ui/dom.js";

/** @param {number} value */
export function dollars(value) {
  return readable({ value, unit: "USD" });
}

/** @param {{provider: string, tier: string}} option */
export function optionName({ provider, tier }) {
  return `${nameOf(provider)}, ${nameOf(tier)}`;
}

/**
 * @param {Quote} quote
 * @param {QuoteOption} option
 */
export function isRecommended({ recommended }, { provider, tier }) {
  return recommended?.provider === provider && recommended.tier === tier;
}

/** @param {QuoteOption} option */
export function storageCost(option) {
  const unverified = option.unverifiedMonthlyCost;
  return [
    cost(`${optionName(option)}: storage a month`, option.monthlyCost, option.items.flatMap(billOf)),
    unverified !== undefined && h("small", { class: "caveat" }, `${dollars(unverified)} unverified`),
  ];
}

/** @param {QuoteItem} item */
export function itemCost(item) {
  return cost(`${nameOf(item.name)} a month`, item.monthlyCost, billOf(item));
}

/**
 * @param {Quote} quote
 * @param {QuoteOption} option
 * @param {string} id a prediction's
 */
export function predicted(quote, option, id) {
  const number = option.prediction[id];
  return number ? explained(ofNumber(quote, id, number)) : h("span", { class: "muted" }, "not known");
}

/**
 * @param {string} title
 * @param {number | undefined} value
 * @param {Explanation["working"]} working
 */
function cost(title, value, working) {
  return value === undefined
    ? h("span", { class: "muted" }, "no price")
    : explained({ title, measure: { value, unit: "USD" }, working });
}

/**
 * @param {QuoteItem} item
 * @returns {Explanation["working"]}
 */
function billOf(item) {
  return item.lines.map(({ charge, quantity, unit, price, monthlyCost }) => [
    `${nameOf(item.name)}: ${nameOf(charge)}`,
    price &&
      quantity !== undefined &&
      monthlyCost !== undefined && [
        dollars(monthlyCost),
        formula(`${exact(quantity)} ${unit} x $${exact(price.usd)}`),
        h("small", { class: "muted" }, `${price.source} (${price.asOf}, ${price.confidence})`),
      ],
  ]);
}
