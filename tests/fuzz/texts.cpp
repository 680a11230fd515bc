#include "base/files.h"
#include "base/text.h"
#include "content/translation/catalog.h"
#include "content/translation/po_entries.h"
#include "dialogue/bare_environment.h"
#include "dialogue/runner.h"
#include "dialogue/typewriter.h"
#include "fuzz/readers.h"

#include <limits>

namespace diorama::fuzz {
namespace {

using namespace dialogue;

void typeOut(const Utterance& utterance, Runner& runner, Environment& environment) {
    const RichText& text = utterance.text;
    std::size_t covered = 0;
    for (const dialogue::Span& span : text.spans) {
        require(span.begin == covered && span.end >= span.begin, "spans follow one another");
        covered = span.end;
    }
    require(covered == text.plain.size(), "spans cover the text");

    Typewriter typewriter;
    for (int tick = 0; tick < 8; ++tick) {
        tick < 6 ? typewriter.step(text, 200) : typewriter.hurry(text);
        require(typewriter.shown() <= text.plain.size(), "typing stays within the text");
        while (const Mutation* mutation = typewriter.takeMutation(text)) {
            std::ignore = runner.perform(*mutation, environment);
        }
    }
    std::ignore = typewriter.movesOn(text);
}

void converse(Runner& runner) {
    constexpr int mostSteps = 40;
    BareEnvironment environment;
    Diagnostics warnings;
    for (int count = 0; count < mostSteps; ++count) {
        const dialogue::Step step = runner.next(environment, warnings);
        if (std::holds_alternative<End>(step) || std::holds_alternative<Diagnostic>(step)) {
            return;
        }
        if (const auto* line = std::get_if<Line>(&step)) {
            typeOut(*line, runner, environment);
            for (const Response& response : line->responses) {
                typeOut(response, runner, environment);
            }
            runner.choose(count % (line->responses.size() + 1));
        }
    }
}

} // namespace

void readDialogue(std::string_view bytes) {
    const auto text = decodeText(takePart(bytes), "a");
    const auto other = decodeText(bytes, "b");
    if (!text || !other) {
        return;
    }
    const Importer importer = [&](std::string_view path, const std::string&) {
        return path.ends_with('a') ? SourceFile{"a", *text} : SourceFile{"b", *other};
    };
    Diagnostics diagnostics;
    const std::optional<Script> script = Script::compile({"a", *text}, importer, diagnostics);
    require(script.has_value() != diagnostics.hasErrors(), "a file is compiled, or there is a reason");
    // A translation is markup too, and is compiled as it is needed.
    const Translator translator = [&](std::string_view context, std::string_view) {
        return context == "T" ? std::optional(*other) : std::nullopt;
    };
    if (auto runner = script ? Runner::start(*script, "", translator) : std::unexpected("")) {
        converse(*runner);
    }
}

void readExpressions(std::string_view bytes) {
    const std::string text = decodeText(bytes, "a").value_or("");
    BareEnvironment environment;
    for (const std::string_view line : split(text, '\n')) {
        environment.define("setting", parseSetting(line));
        if (const auto expression = Expression::parse(line, {"a", 1, 1})) {
            std::ignore = expression->variables();
            std::ignore = expression->calls();
            if (expression->assigns()) {
                std::ignore = expression->execute(environment);
            } else {
                std::ignore = toText(expression->evaluate(environment).value_or(Value()));
            }
        }
    }
}

void readTranslations(std::string_view bytes) {
    using Counts = std::numeric_limits<std::int64_t>;
    const std::string text = decodeText(bytes, "a.po").value_or("");
    Diagnostics diagnostics;
    const Catalog catalog = Catalog::read(text, "a.po", diagnostics);
    for (const PoEntry& entry : readPoEntries(text, "a.po", diagnostics)) {
        require(!entry.translations.empty(), "an entry has a translation");
        std::ignore = catalog.translate(entry.context, entry.text);
        for (const std::int64_t count : {Counts::min(), Counts::max(), -1L, 0L, 1L, 2L, 5L, 111L}) {
            std::ignore = catalog.translate(entry.context, entry.text, "many", count);
        }
    }
}

} // namespace diorama::fuzz
