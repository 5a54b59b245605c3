import { seededRandom } from '../src/math/random.ts';

/**
 * A made-up learner who forgets by a law that is not FSRS's: exponentially, with a half-life that grows by a factor for
 * each card, on good and bad days. Each review records the true chance of recall.
 */
export function simulateLearner({ seed = 1, cards = 300, days = 200, skill = 1, growth = 2.2, moodiness = 0.4 } = {}) {
  const random = seededRandom(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const deck = Array.from({ length: cards }, (_, card) => {
    const ease = Math.exp(0.6 * normal());
    return {
      card: `c${card}`,
      ease,
      due: Math.floor(0.8 * days * random()),
      last: -1,
      interval: 1,
      halfLife: 8 * skill * ease,
    };
  });
  const reviews = [];
  for (let day = 0; day < days; day++) {
    if (random() < 0.2) continue;
    const mood = Math.exp(moodiness * normal());
    let time = Date.UTC(2024, 0, 1 + day, 18);
    for (const one of deck.filter(({ due }) => due <= day)) {
      const chance = one.last < 0 ? 0.6 : 0.995 * 2 ** (-(day - one.last) / (one.halfLife * mood));
      const isRight = random() < chance;
      time += 8000;
      reviews.push({
        card: one.card,
        time,
        rating: isRight ? 3 : 1,
        duration: Math.round(5000 * Math.exp(0.5 * normal()) * (2 - chance)),
        chance,
      });
      if (!isRight) reviews.push({ card: one.card, time: time + 4000, rating: 3, duration: 3000, chance: 1 });
      if (one.last >= 0)
        one.halfLife = isRight
          ? one.halfLife * growth * one.ease ** 0.2
          : Math.max(6 * skill * one.ease, one.halfLife * 0.3);
      one.interval = isRight && one.last >= 0 ? one.interval * (2 + random()) : 1;
      Object.assign(one, { last: day, due: day + Math.round(one.interval) });
    }
  }
  return { reviews };
}
