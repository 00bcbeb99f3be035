#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/codebook/subject.h"
#include "app/review/amend_commands.h"
#include "app/session/views/amendment_history.h"
#include "app/source/guess/guess.h"

namespace tiebreak::cli {
namespace {

/// Reads "question.class=text" or "question=text".
Amendment amendmentOf(const Codebook& codebook, Amendment::Kind kind, const QString& request)
{
    const Subject subject = requireSubject(codebook, request.section('=', 0, 0).trimmed());
    const Question& question = codebook.questions[subject.question];
    return {.kind = kind,
            .question = question.key,
            .answerClass = subject.classIndex ? question.classes[*subject.classIndex].key : ""};
}

std::vector<Amendment::Name> namesListedIn(const QString& list)
{
    std::vector<Amendment::Name> names;
    for (const QString& name : list.split(',', Qt::SkipEmptyParts))
        names.push_back({name.trimmed().toStdString()});
    return names;
}

Amendment addition(const Codebook& codebook, const Invocation& invocation)
{
    const QString name = invocation.value("add").section('=', 0, 0).trimmed();
    const QString classes = invocation.value("add").section('=', 1);
    Amendment amendment{.kind = Amendment::Kind::Add, .rechecks = invocation.isSet("recheck")};
    if (name.contains('.')) {
        amendment.question = codebook.questions[requireQuestion(codebook, name.section('.', 0, 0))].key;
        amendment.names = {{name.section('.', 1).toStdString()}};
        return amendment;
    }
    amendment.names = namesListedIn(classes);
    amendment.newKind = classes.isEmpty()           ? QuestionKind::Flag
                        : invocation.isSet("multi") ? QuestionKind::Multi
                                                    : QuestionKind::Single;
    amendment.names.insert(amendment.names.begin(), {name.toStdString()});
    return amendment;
}

Amendment requested(const AmendedCodebook& amended, const Invocation& invocation, const QString& option,
                    const QString& request)
{
    using enum Amendment::Kind;
    const Codebook& codebook = *amended.codebook;
    if (option == "rename")
        return amended.prepared(renaming(codebook, request));
    if (option == "add")
        return amended.prepared(addition(codebook, invocation));
    if (option == "undo" || option == "redo") {
        const std::size_t number = request.toULongLong();
        if (number < 1 || number > amended.steps.size() || amended.steps[number - 1].isBuiltIn)
            throw UsageError(Tr::tr("--%1 takes the number of a change that --history lists.").arg(option));
        Amendment amendment = amended.steps[number - 1].amendment;
        amendment.isUndone = option == "undo";
        return amendment;
    }
    Amendment amendment = amendmentOf(codebook,
                                      option == "split"    ? Split
                                      : option == "define" ? Define
                                                           : Retire,
                                      request);
    if (option == "split")
        amendment.names = namesListedIn(request.section('=', 1));
    if (option == "define")
        amendment.text = request.section('=', 1).trimmed();
    amendment.rechecks = option == "define" && !invocation.isSet("no-recheck");
    return amended.prepared(amendment);
}

std::string amendCodebook(const Invocation& invocation, const QString& option)
{
    const bool isPreview = invocation.isSet("preview");
    const auto review = invocation.open(isPreview ? Access::Read : Access::Write);
    const ReviewState state = review->state();
    AmendmentDraft draft(state.unamended, state.settings->amendments());
    for (const QString& request : invocation.values(option)) {
        const Amendment amendment = requested(draft.amended(), invocation, option, request);
        const AmendmentDraft next = draft.with(amendment);
        const AmendmentImpact impact =
            impactOf(state.snapshot->labels, *draft.amended().codebook, *next.amended().codebook, amendment, {});
        inform(printable(headingOf(amendment) + ". " + impact.summary(amendment)));
        draft = next;
    }
    if (isPreview) {
        inform(Tr::tr("This is a preview; nothing was changed."));
        return draft.amended().codebook->text;
    }
    review->submit(AmendCodebook{draft.changes(), invocation.value("curator")});
    review->sync().followAmendments();
    waitForBackup(*review);
    return review->snapshot()->codebookText();
}

void showHistory(const Invocation& invocation)
{
    const ReviewState state =
        Review({invocation.argument(0), invocation.codebookRequest(), Access::Preview}, {}).state();
    const AmendedCodebook amended(state.unamended, state.settings->amendments());
    Json list = Json::array();
    for (const AmendedCodebook::Step& step : amended.steps)
        list.push_back(parseJson(step.amendment.toText()));
    invocation.report({{"amendments", list}}, amended.steps.empty() ? Tr::tr("The codebook has not been changed.")
                                                                    : aligned(historyOf(amended)));
}

std::string codebookInUse(const Invocation& invocation)
{
    try {
        return Review({invocation.argument(0), invocation.codebookRequest(), Access::Preview}, {})
            .snapshot()
            ->codebookText();
    } catch (const UnconfirmedGuess& unconfirmed) {
        if (!invocation.isSet("draft"))
            throw;
        for (const Message& doubt : unconfirmed.guess().doubts)
            warn(doubt.text());
        return unconfirmed.guess().codebook;
    }
}

void runCodebook(const Invocation& invocation)
{
    QStringList changes{"rename", "add", "split", "retire", "define", "undo", "redo"};
    changes.removeIf([&](const QString& option) { return !invocation.isSet(option); });
    if (changes.size() > 1 || invocation.values("add").size() > 1)
        throw UsageError(Tr::tr("Make one change of the codebook at a time."));
    if (invocation.isSet("history") && changes.isEmpty())
        return showHistory(invocation);
    const std::string text = changes.isEmpty() ? codebookInUse(invocation) : amendCodebook(invocation, changes.front());
    printLine(invocation.isSet("json") ? text : indented(text));
}

} // namespace

Command codebookCommand()
{
    return {
        "codebook",
        Tr::tr("Print the codebook that is in use or guessed, or change its questions and classes."),
        {"SOURCE"},
        {{"draft", Tr::tr("Print even a guess that the records leave open, to correct by hand.")},
         {"rename", Tr::tr("Rename a class, or merge it into one that exists. OLD=NEW does so for a question."),
          "Q.OLD=NEW"},
         {"add", Tr::tr("Add a class. Q=A,B adds a question with these classes, and Q one for yes or no."), "Q.CLASS"},
         {"multi", Tr::tr("The new question takes any number of its classes.")},
         {"recheck", Tr::tr("With a new class, have the answers to its question checked again.")},
         {"split", Tr::tr("Split a class or a question. Its labels must then be checked again."), "Q.OLD=A,B"},
         {"retire", Tr::tr("Stop offering a class or a question. Labels keep it."), "Q.CLASS"},
         {"define", Tr::tr("Change a definition. The labels concerned must then be checked again."), "Q.CLASS=TEXT"},
         {"no-recheck", Tr::tr("The new definition only changes the wording.")},
         {"history", Tr::tr("List the changes so far.")},
         {"undo", Tr::tr("Undo the change with this number."), "N"},
         {"redo", Tr::tr("Make an undone change again."), "N"},
         {"curator", Tr::tr("Who makes the change, for the history."), "NAME"},
         {"preview", Tr::tr("Say what would happen, and change nothing.")}},
        runCodebook,
        Tr::tr("the codebook; --history: amendments")};
}

} // namespace tiebreak::cli
