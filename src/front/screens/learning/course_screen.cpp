#include "course_screen.hpp"

#include "exercise_screen.hpp"
#include "front/screens/dialogs/choice_screen.hpp"
#include "game/learn/wording.hpp"

namespace mines::screens {
namespace {

/// Goes from each lesson straight to the next. `index` follows it.
class LessonScreen final : public ExerciseScreen {
public:
    LessonScreen(Context& shared, std::span<const learn::Lesson> lessons, std::size_t& index)
        : ExerciseScreen(shared), lessons_(lessons), index_(index) {}

    void enter(Instant now) override { exercise ? ExerciseScreen::enter(now) : begin_lesson(now); }

private:
    [[nodiscard]] const learn::Lesson& lesson() const { return lessons_[index_]; }

    void begin_lesson(Instant now) {
        const words::Words& words = context.look.words;
        begin(lesson().position, lesson().goal, lesson().cursor,
              {learn::lesson_text(words, lesson()),
               learn::task_text(words, lesson(), words::Pointing::by_highlight), lesson().example},
              now);
    }

    void describe(BoardPage& page) const override {
        const words::Words& words = context.look.words;
        page.title = learn::lesson_title(words, lesson());
        page.target = words("course.place", index_ + 1, lessons_.size());
        page.progress = static_cast<double>(index_ + (exercise->is_solved() ? 1 : 0)) /
                        static_cast<double>(lessons_.size());
    }

    void solved(const learn::Exercise& /*done*/, Instant /*now*/) override {
        learn::note_done(context.profile, lesson());
    }

    Next go_on(Instant now) override {
        if (index_ + 1 == lessons_.size()) {
            return {.close = true};
        }
        ++index_;
        begin_lesson(now);
        return {};
    }

    std::span<const learn::Lesson> lessons_;
    std::size_t& index_;
};

class CourseScreen final : public ChoiceScreen {
public:
    explicit CourseScreen(Context& shared)
        : ChoiceScreen(shared), lessons_(learn::course()),
          lesson_(learn::next_lesson(shared.profile, lessons_)) {}

    void enter(Instant /*now*/) override {
        const Look& look = context.look;
        const std::set<std::string> done = learn::lessons_done(context.profile);
        choices.clear();
        for (const learn::Topic topic : {learn::Topic{}, learn::Topic{.is_mistakes = true}}) {
            choices.push_back({learn::drill_title(look.words, topic), "",
                               [topic](Context&) { return ToDrill{topic}; }});
        }
        choices.emplace_back();
        for (std::size_t i = 0; i < lessons_.size(); ++i) {
            choices.push_back(
                {std::to_string(i + 1) + ". " + learn::lesson_title(look.words, lessons_[i]),
                 done.contains(lessons_[i].name) ? look.words("course.done") : "",
                 [this, i](Context& shared) {
                     return std::make_unique<LessonScreen>(shared, lessons_, lesson_.emplace(i));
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
                                   : ToDrill{{solver::pattern_named(lessons_[lesson].name)}}};
    }

    std::vector<learn::Lesson> lessons_;
    std::optional<std::size_t> lesson_; // Where the choice goes when this screen next shows.
};

} // namespace

std::unique_ptr<Screen> course_screen(Context& context) {
    return std::make_unique<CourseScreen>(context);
}

} // namespace mines::screens
