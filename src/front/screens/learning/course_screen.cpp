#include "exercise_screen.hpp"
#include "front/screens/dialogs/choice_screen.hpp"
#include "game/learn/wording.hpp"
#include "learning_screens.hpp"

namespace mines::screens {
namespace {

/// Goes from each lesson straight to the next. `latest` follows it, for the list of lessons.
class LessonScreen final : public ExerciseScreen {
public:
    LessonScreen(Context& shared, std::optional<std::size_t>& latest)
        : ExerciseScreen(shared, latest), latest_(latest) {}

    void enter(Instant now) override { exercise ? ExerciseScreen::enter(now) : void(go_on(now)); }

private:
    void describe(BoardPage& page) const override {
        const words::Words& words = context.look.words;
        page.title = learn::lesson_title(words, *runner.lesson());
        page.target = words("course.place", runner.lesson_index() + 1, runner.lesson_count());
        page.progress =
            static_cast<double>(runner.lesson_index() + (exercise->is_solved() ? 1 : 0)) /
            static_cast<double>(runner.lesson_count());
    }

    Next go_on(Instant now) override {
        if (!runner.begin(now)) {
            return {.close = true};
        }
        latest_ = runner.lesson_index();
        show_exercise();
        return {};
    }

    std::optional<std::size_t>& latest_;
};

class CourseScreen final : public ChoiceScreen {
public:
    CourseScreen(Context& shared, std::optional<std::size_t> lesson)
        : ChoiceScreen(shared), lessons_(learn::course()),
          lesson_(lesson ? *lesson : learn::next_lesson(shared.profile, lessons_)) {}

    void enter(Instant /*now*/) override {
        const Look& look = context.look;
        const std::set<std::string> done = learn::lessons_done(context.profile);
        choices.clear();
        for (const learn::Topic topic : {learn::Topic{}, learn::Topic{.is_mistakes = true}}) {
            choices.push_back(
                {learn::drill_title(look.words, topic), "", leading_to(drill_of(topic))});
        }
        choices.emplace_back();
        for (std::size_t i = 0; i < lessons_.size(); ++i) {
            choices.push_back(
                {std::to_string(i + 1) + ". " + learn::lesson_title(look.words, lessons_[i]),
                 done.contains(lessons_[i].name) ? look.words("course.done") : "",
                 [this, i](Context& shared) {
                     lesson_ = i;
                     return std::make_unique<LessonScreen>(shared, lesson_);
                 }});
        }
        title = look.words("menu.learn");
        more_tips = {tip_for(look, "tip.drill", Action::drill, Need::useful)};
        if (lesson_) {
            selection.row =
                first_lesson_row + static_cast<int>(*std::exchange(lesson_, std::nullopt));
        }
    }

private:
    static constexpr int first_lesson_row = 3;

    Next act(Action action) override {
        if (action != Action::drill) {
            return ChoiceScreen::act(action);
        }
        const int lesson = selection.row - first_lesson_row;
        return {.open = lesson < 0 ? choices[selection.row].choose(context)
                                   : drill_of({solver::pattern_named(lessons_[lesson].name)})};
    }

    std::vector<learn::Lesson> lessons_;
    std::optional<std::size_t> lesson_; // Where the choice goes when this screen next shows.
};

} // namespace

std::unique_ptr<Screen> course_screen(Context& context, std::optional<std::size_t> lesson) {
    return std::make_unique<CourseScreen>(context, lesson);
}

} // namespace mines::screens
