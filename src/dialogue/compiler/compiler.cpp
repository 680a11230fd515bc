#include "dialogue/compiler/compiler.h"

#include "base/error_limit.h"
#include "base/text.h"
#include "dialogue/compiler/outline.h"
#include "dialogue/compiler/scanning.h"
#include "dialogue/compiler/speech.h"

#include <algorithm>
#include <array>

namespace diorama::dialogue {
namespace {

using Statements = std::span<const Statement>;

/// Each import is a file to read, and each `using` is tried before every name.
constexpr std::size_t mostImports = 1000;
constexpr std::size_t mostUsings = 100;

constexpr std::string_view proseHint = R"(; if the line is text, start it with "\")";

const Statement& take(Statements& statements) {
    const Statement& first = statements.front();
    statements = statements.subspan(1);
    return first;
}

bool nextIs(Statements statements, Statement::Kind kind) {
    return !statements.empty() && statements.front().kind == kind;
}

/// Takes the comparison off the front of a case such as `when >= 5`.
Operator takeComparison(Excerpt& code) {
    constexpr std::array<std::pair<std::string_view, Operator>, 7> comparisons{{
        {"==", Operator::Equal},
        {"!=", Operator::Unequal},
        {"<=", Operator::AtMost},
        {">=", Operator::AtLeast},
        {"<", Operator::Less},
        {">", Operator::Greater},
        {"in ", Operator::In},
    }};
    for (const auto& [sign, comparison] : comparisons) {
        if (code.text().starts_with(sign)) {
            code = code.part(sign.size());
            return comparison;
        }
    }
    return Operator::Equal;
}

/// Joins a line and the plain lines indented under it, and takes those off `children`.
Excerpt withContinuations(const Statement& statement, Statements& children) {
    Excerpt text = statement.rest;
    while (nextIs(children, Statement::Kind::Speech) && !children[0].chance && children[0].children.empty() &&
           endOfSpeaker(children[0].rest.text()) == nowhere) {
        const Statement& child = take(children);
        text.append(Excerpt(std::string(child.blankLinesBefore + 1, '\n'), child.where));
        text.append(child.rest);
    }
    return text;
}

class FileCompiler {
public:
    FileCompiler(Program& program, Diagnostics& diagnostics, const ActionList& actions)
        : program_(program), findings_{diagnostics, program.expressions, actions}, errorLimit_(diagnostics) {}

    std::vector<Import> compile(const SourceFile& source) {
        program_.files.push_back({source.name});
        block(readOutline(source, findings_.diagnostics));
        const std::string end(endTitle);
        emitJump({{end, {{.text = end}}}}, {source.name});
        return std::move(imports_);
    }

private:
    Program::File& file() { return program_.files.back(); }
    [[nodiscard]] Address here() const { return program_.instructions.size(); }
    void error(const SourceLocation& where, std::string message) {
        findings_.diagnostics.error(where, std::move(message));
    }

    Address emit(Instruction instruction, std::size_t sourceBytes = 0) {
        program_.sourceBytes.push_back(sourceBytes);
        program_.instructions.push_back(std::move(instruction));
        return here() - 1;
    }

    /// Notes that obeying the instruction works out this text.
    void charge(Address address, const Excerpt& source) { program_.sourceBytes[address] += source.text().size(); }

    template <class Action>
    Action& at(Address address) {
        return std::get<Action>(program_.instructions[address].action);
    }

    void emitJump(Jump jump, const SourceLocation& where) {
        jump.file = program_.files.size() - 1;
        const std::size_t size = jump.title.key.size();
        emit({std::move(jump), where}, size);
    }

    /// Points the ends of some branches at what comes next.
    void join(const std::vector<Address>& exits) {
        for (const Address exit : exits) {
            at<GoTo>(exit).target = here();
        }
    }

    void block(Statements statements) {
        while (!statements.empty() && !errorLimit_.isPassed(statements.front().where)) {
            if (statements.front().chance) {
                draw(statements);
            } else {
                construct(statements);
            }
        }
    }

    void body(const Statement& owner) {
        if (owner.children.empty() && !owner.holdsComment) {
            error(owner.where, "expected indented lines under this one" + std::string(proseHint));
        }
        block(owner.children);
    }

    /// Compiles the first statement and those that go with it, and takes them off.
    void construct(Statements& statements) {
        switch (statements.front().kind) {
        case Statement::Kind::Speech:
            say(statements);
            break;
        case Statement::Kind::Response:
            offer(statements);
            break;
        case Statement::Kind::If:
            branches(statements);
            break;
        case Statement::Kind::While:
            guardedBody(take(statements));
            break;
        case Statement::Kind::Match:
            match(take(statements));
            break;
        case Statement::Kind::Block:
            body(take(statements));
            break;
        default:
            single(statements.front());
            // Indenting under a title or a mutation can mean only "and then".
            block(take(statements).children);
        }
    }

    void single(const Statement& statement) {
        switch (statement.kind) {
        case Statement::Kind::Title:
            title(statement);
            break;
        case Statement::Kind::Jump:
            jump(statement);
            break;
        case Statement::Kind::Mutation:
            emit({Mutation{findings_.parse(statement.rest, proseHint), keywordWaits(statement.keyword)},
                  statement.where},
                 statement.rest.text().size());
            break;
        case Statement::Kind::Import:
            addImport(statement);
            break;
        case Statement::Kind::Using:
            addUsing(statement);
            break;
        case Statement::Kind::Simultaneous:
            error(statement.where, R"(a "|" line must follow the line that it is spoken with)");
            break;
        case Statement::Kind::When:
            error(statement.where, R"("when" must be indented under a "match")" + std::string(proseHint));
            break;
        default:
            error(statement.where, inQuotes(statement.keyword) + R"( must follow an "if" with the same indentation)");
        }
    }

    void title(const Statement& statement) {
        const std::string name(statement.rest.text());
        if (name.empty() || name.find_first_of(" \t[]{}") != nowhere) {
            error(statement.rest.at(), "a title needs a name with no spaces or brackets" + std::string(proseHint));
        } else if (!file().addresses.emplace(name, here()).second) {
            error(statement.rest.at(), "there is already a title " + inQuotes(name));
        } else {
            file().titles.push_back(name);
        }
    }

    void jump(const Statement& statement) {
        SpokenLine line = readSpokenLine(statement.rest, false, findings_);
        const std::optional<Address> test = guard(line, statement);
        followUp(line);
        endGuard(test);
    }

    void addImport(const Statement& statement) {
        const std::vector<std::string_view> parts = split(statement.rest.text(), '"');
        const std::string_view tail = parts.size() == 3 ? trimmed(parts[2].substr(0, parts[2].find('#'))) : "";
        const std::string alias(startsWithWord(tail, "as") ? trimmed(tail.substr(2)) : "");
        if (!parts[0].empty() || !isName(alias)) {
            error(statement.where, R"(expected import "res://path.dialogue" as name)" + std::string(proseHint));
        } else if (imports_.size() == mostImports) {
            error(statement.where, "the file's imports are over the limit of " + std::to_string(mostImports));
        } else if (!file().imports.emplace(alias, std::nullopt).second) {
            error(statement.where, "another file is already imported as " + inQuotes(alias));
        } else {
            imports_.push_back({std::string(parts[1]), alias, statement.rest.at()});
        }
    }

    void addUsing(const Statement& statement) {
        const std::string_view name = statement.rest.text();
        if (!std::ranges::all_of(split(name, '.'), isName)) {
            error(statement.rest.at(), R"(expected one name after "using")" + std::string(proseHint));
            return;
        }
        if (std::ranges::find(program_.usings, name) != program_.usings.end()) {
            return;
        }
        if (program_.usings.size() == mostUsings) {
            error(statement.where, "the names after \"using\" are over the limit of " + std::to_string(mostUsings));
        } else {
            program_.usings.emplace_back(name);
        }
    }

    SpokenLine spoken(const Statement& statement, Excerpt text) {
        SpokenLine line = readSpokenLine(std::move(text), statement.kind == Statement::Kind::Response, findings_);
        const Speech& speech = line.speech;
        if (!speech.speaker.key.empty()) {
            file().strings.push_back({std::string(speakerContext), speech.speaker.key, "", "", speech.where});
        }
        if (!speech.text.key.empty()) {
            file().strings.push_back({speech.id, speech.text.key, speech.speaker.key, statement.notes, speech.where});
        }
        return line;
    }

    std::optional<Address> guard(const SpokenLine& line, const Statement& statement) {
        return line.condition
                   ? std::optional(emit({Test{*line.condition}, line.speech.where}, statement.rest.text().size()))
                   : std::nullopt;
    }

    void endGuard(std::optional<Address> test) {
        if (test) {
            at<Test>(*test).otherwise = here();
        }
    }

    void followUp(SpokenLine& line) {
        if (line.jump) {
            emitJump(std::move(*line.jump), line.jumpWhere);
        }
    }

    void say(Statements& statements) {
        const Statement& first = take(statements);
        Statements children = first.children;
        SpokenLine line = spoken(first, withContinuations(first, children));
        const std::optional<Address> test = guard(line, first);
        Say action;
        action.speeches.push_back(std::move(line.speech));
        while (nextIs(children, Statement::Kind::Simultaneous)) {
            action.speeches.push_back(simultaneous(take(children)));
        }
        while (nextIs(statements, Statement::Kind::Simultaneous)) {
            action.speeches.push_back(simultaneous(take(statements)));
        }
        emit({std::move(action), first.where});
        block(children);
        followUp(line);
        endGuard(test);
    }

    Speech simultaneous(const Statement& statement) {
        Statements children = statement.children;
        SpokenLine line = spoken(statement, withContinuations(statement, children));
        if (line.jump || line.condition || statement.chance || !children.empty()) {
            error(statement.where, R"(a "|" line cannot have a jump, a condition, a "%" or a branch of its own)");
        }
        return std::move(line.speech);
    }

    void offer(Statements& statements) {
        const Address start = emit({Offer(), statements.front().where});
        std::vector<Address> exits;
        while (nextIs(statements, Statement::Kind::Response)) {
            const Statement& response = take(statements);
            SpokenLine line = spoken(response, response.rest);
            if (response.chance) {
                error(response.where, R"(a response cannot be random; give it a condition such as [if randf() < 0.5])");
            } else if (line.jump && !line.jump->returns && !response.children.empty()) {
                findings_.diagnostics.warning(response.children[0].where,
                                              "never reached: the response above jumps first");
            }
            charge(start, response.rest);
            at<Offer>(start).options.push_back({std::move(line.speech), line.condition, here()});
            followUp(line);
            block(response.children);
            exits.push_back(emit({GoTo(), response.where}));
        }
        at<Offer>(start).otherwise = here();
        join(exits);
    }

    void draw(Statements& statements) {
        const Address start = emit({Draw(), statements.front().where});
        std::vector<Address> exits;
        do {
            const Statement& first = statements.front();
            Draw::Lot lot{first.chance->weight, std::nullopt, here()};
            if (first.chance->condition) {
                charge(start, *first.chance->condition);
                lot.condition = findings_.parseQuery(*first.chance->condition);
            }
            at<Draw>(start).lots.push_back(std::move(lot));
            ++program_.sourceBytes[start];
            construct(statements);
            exits.push_back(emit({GoTo(), first.where}));
        } while (!statements.empty() && statements.front().chance && statements.front().blankLinesBefore == 0);
        at<Draw>(start).otherwise = here();
        join(exits);
    }

    /// Ends in a jump back to the test, which makes it a loop, and gives the address of that jump.
    Address guardedBody(const Statement& statement) {
        const Address test = emit({Test{findings_.parseQuery(statement.rest, proseHint)}, statement.where});
        charge(test, statement.rest);
        body(statement);
        const Address exit = emit({GoTo{test}, statement.where});
        endGuard(test);
        return exit;
    }

    void branches(Statements& statements) {
        std::vector<Address> exits;
        do {
            exits.push_back(guardedBody(take(statements)));
        } while (nextIs(statements, Statement::Kind::Elif));
        if (nextIs(statements, Statement::Kind::Else)) {
            elseBody(take(statements));
        }
        join(exits);
    }

    void elseBody(const Statement& statement) {
        if (statement.kind == Statement::Kind::Else && !statement.rest.text().empty()) {
            error(statement.rest.at(), R"(nothing may follow "else" on its line; did you mean "elif"?)");
        }
        body(statement);
    }

    void addCases(Address match, const Excerpt& list) {
        for (std::size_t begin = 0; begin <= list.text().size();) {
            const std::size_t comma = std::min(findInCode(list.text(), ',', begin), list.text().size());
            Excerpt code = list.part(begin, comma);
            const Operator comparison = takeComparison(code);
            at<Match>(match).cases.push_back({comparison, findings_.parseQuery(code), here()});
            begin = comma + 1;
        }
    }

    void match(const Statement& statement) {
        const Address start = emit({Match{findings_.parseQuery(statement.rest, proseHint)}, statement.where});
        charge(start, statement.rest);
        Statements cases = statement.children;
        std::vector<Address> exits;
        while (nextIs(cases, Statement::Kind::When) && cases[0].rest.text() != "_") {
            addCases(start, cases[0].rest);
            charge(start, cases[0].rest);
            body(take(cases));
            exits.push_back(emit({GoTo(), statement.where}));
        }
        at<Match>(start).otherwise = here();
        if (nextIs(cases, Statement::Kind::Else) || nextIs(cases, Statement::Kind::When)) {
            elseBody(take(cases));
        }
        if (!cases.empty() || statement.children.empty()) {
            error(cases.empty() ? statement.where : cases[0].where,
                  R"(a "match" needs "when" lines indented under it, and at most one "else" after them)");
        }
        join(exits);
    }

    Program& program_;
    Findings findings_;
    ErrorLimit errorLimit_;
    std::vector<Import> imports_;
};

} // namespace

std::vector<Import> compileFile(const SourceFile& file, Program& program, Diagnostics& diagnostics,
                                const ActionList& actions) {
    return FileCompiler(program, diagnostics, actions).compile(file);
}

} // namespace diorama::dialogue
