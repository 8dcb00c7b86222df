// One lesson, a step at a time, and then its score. A step fills the screen, with its buttons at the foot.

import { useMemo } from "preact/hooks";
import { untracked } from "@preact/signals";
import { type Lesson, numberOf, OUTLINE } from "../../blackjack/outline";
import type { Rules } from "../../blackjack/rules";
import type { Strategy } from "../../blackjack/strategy";
import { HowMuchToBring } from "../../games/casino/bring";
import { course, isShaky } from "../../player/course";
import { query } from "../../player/tab";
import { capital } from "../../text/words";
import { Button } from "../../ui/controls";
import { drawn, focusIsLost, focusOn } from "../../ui/keyboard";
import { addressOf, Link } from "../../ui/link";
import { Status } from "../../ui/page";
import { Sheet } from "../../ui/table";
import { LessonFelt } from "./felt";
import { termsIn } from "./glossary";
import { guidedRound } from "./guided-round";
import { Bullets, CourseLink, Definitions, marked, turnPage } from "./parts";
import { Taking } from "./state";
import { type Step, wordsOf } from "./steps";

/** The focus goes on from a button that has gone, and the cards come into sight. */
async function press(action: () => void) {
  action();
  await drawn();
  if (focusIsLost())
    focusOn(document.querySelector("#next.primary") ?? document.querySelector("#choices button"));
  scrollTo(0, document.body.scrollHeight);
}

function turn(action: () => void) {
  action();
  void turnPage();
}

function stageOf(step: Step, { questions }: Taking) {
  if (step.thumb) return "Rule of thumb";
  return (
    questions.includes(step) && `Question ${questions.indexOf(step) + 1} of ${questions.length}`
  );
}

const Back = ({ taking }: { taking: Taking }) =>
  taking.at > 0 && (
    <Button id="back" onPress={() => turn(() => taking.goTo(taking.at - 1))}>
      Back
    </Button>
  );

function StepView({ step, taking, rules }: { step: Step; taking: Taking; rules: Rules }) {
  const { quiz, list } = step;
  const round = step.play && guidedRound(step.play, rules, taking.moves);
  const cards = round?.cards ?? step.cards;
  const chosen = taking.answerTo(step);
  const isRight = chosen === quiz?.answer;
  const isDone = round ? round.isOver : !quiz || Boolean(chosen);
  const verdict =
    quiz &&
    chosen &&
    `${isRight ? "Right." : `Not quite. The answer is “${quiz.answer}”.`} ${quiz.why}`;
  const verdictOn = (choice: string) => {
    if (chosen && choice === quiz?.answer) return "right";
    return choice === chosen ? "wrong" : undefined;
  };
  return (
    <>
      <div id="text" key={`text ${taking.at}`} class={step.thumb && "thumb"}>
        <p id="stage">{stageOf(step, taking)}</p>
        <h2 id="step-title" tabindex={-1}>
          {step.title}
        </h2>
        {step.thumb && list && <Bullets of={list} />}
        {step.text.map((text) => (
          <p key={text}>{marked(text)}</p>
        ))}
        {!step.thumb && list && <Bullets of={list} />}
        {step.planner === "evening" && <HowMuchToBring rules={rules} />}
        {step.planner === "counter" && (
          <p>
            <Link to="plan.html?for=counter">The planner</Link> works this out for your own table.
          </p>
        )}
      </div>
      {cards && (
        <LessonFelt
          key={`felt ${taking.at}`}
          cards={cards}
          hasHoleCard={rules.dealerPeeks}
          knowsSoft={numberOf(taking.id) >= numberOf("soft")}
        />
      )}
      <div class="step-foot">
        <Status tone={verdict ? (isRight ? "right" : "wrong") : undefined}>
          {round?.words ?? verdict}
        </Status>
        <div id="choices" key={taking.at}>
          {round?.moves.map((move) => (
            <Button
              key={move}
              data-move={move}
              onPress={() => press(() => taking.play([...taking.moves, move]))}
            >
              {capital(move)}
            </Button>
          ))}
          {round?.isOver && (
            <Button onPress={() => press(() => taking.play([]))}>Play it again</Button>
          )}
          {quiz?.choices.map((choice) => (
            <Button
              key={choice}
              data-move={choice.toLowerCase()}
              data-verdict={verdictOn(choice)}
              disabled={isDone}
              onPress={() => press(() => taking.answer(choice))}
            >
              {choice}
            </Button>
          ))}
        </div>
        <div class="turning">
          <Back taking={taking} />
          {(isDone || !quiz?.isScored) && (
            <Button
              id="next"
              class={isDone ? "primary" : "quiet"}
              onPress={() => turn(() => taking.goTo(taking.at + 1))}
            >
              Next
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

const AfterTheBasics = () => (
  <>
    <p>That is all that you need to play well. What is left is practice.</p>
    <ul>
      <li>
        <Link to="drill.html">The drill</Link> asks quick questions until you know the whole chart.
      </li>
      <li>
        <Link to="casino.html">The casino table</Link> lets you play for chips, and points out
        mistakes.
      </li>
      <li>
        <Link to="strategy.html">The chart</Link> has a row for each hand and a column for each up
        card.
      </li>
    </ul>
  </>
);

function Ending({ taking }: { taking: Taking }) {
  const { right, asked } = taking.score;
  const next = OUTLINE.at(numberOf(taking.id));
  const isInToday = query().has("today");
  const thumb = taking.steps.flatMap((step) => step.thumb ?? []).join(" ");
  return (
    <>
      <div id="text" class="ending">
        <span class="stop" aria-hidden="true">
          ✓
        </span>
        <p id="stage">Lesson finished</p>
        <h2 id="step-title" tabindex={-1}>
          You got {right} of {asked} right
        </h2>
        {isShaky(course.value.lessons[taking.id]) && (
          <p>This lesson will come back on another day.</p>
        )}
        {!isInToday && next?.id === "counting" && <AfterTheBasics />}
        {!isInToday && (
          <p>
            {next
              ? `Next comes “${next.title}”. ${next.about}`
              : "That was the last lesson. Counting takes practice, one part at a time."}
          </p>
        )}
        {!isInToday && thumb && (
          <p>
            Or <Link to={addressOf("drill.html", { thumb })}>practise this lesson’s hands</Link> in
            the drill, a page of quick questions.
          </p>
        )}
      </div>
      <div class="step-foot">
        <div id="choices">
          {right < asked && (
            <Button onPress={() => turn(() => taking.tryQuestionsAgain())}>
              Try the questions again
            </Button>
          )}
        </div>
        <div class="turning">
          <Back taking={taking} />
          {isInToday ? (
            <Link class="button primary" to="today.html">
              Go on with today’s study
            </Link>
          ) : next ? (
            <CourseLink class="button primary" lesson={next.id}>
              Next lesson
            </CourseLink>
          ) : (
            <Link class="button primary" to="count.html">
              Go to the counting drills
            </Link>
          )}
        </div>
      </div>
    </>
  );
}

export function LessonView({ lesson, strategy }: { lesson: Lesson; strategy: Strategy }) {
  const taking = useMemo(
    () => untracked(() => new Taking(lesson.id, strategy)),
    [lesson, strategy],
  );
  const { step, steps, at } = taking;
  const terms = step ? termsIn(wordsOf(step)) : [];
  return (
    <div id="course-lesson">
      <div class="bar">
        {query().has("today") ? (
          <Link id="all-lessons" to="index.html">
            <span class="for-readers">Stop for now</span>
          </Link>
        ) : (
          <CourseLink id="all-lessons">
            <span class="for-readers">All lessons</span>
          </CourseLink>
        )}
        <div>
          <h1 id="lesson-title">
            {numberOf(lesson.id)}. {lesson.title}
          </h1>
          <progress
            id="how-far"
            aria-label="How far you are through the lesson"
            value={at}
            max={steps.length}
          />
        </div>
        {terms.length > 0 && (
          <Sheet id="step-words" name="Words">
            <h2>What do these words mean?</h2>
            <Definitions of={terms} />
          </Sheet>
        )}
      </div>
      {step ? (
        <StepView step={step} taking={taking} rules={strategy.rules} />
      ) : (
        <Ending taking={taking} />
      )}
    </div>
  );
}
