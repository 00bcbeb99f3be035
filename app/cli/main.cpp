#include "app/base/application.h"
#include "app/base/language.h"
#include "app/base/text.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <QCoreApplication>

namespace tiebreak::cli {
namespace {

enum ExitCode : std::uint8_t { Success = 0, Failure = 1, WrongUsage = 2 };

std::vector<Command> commands()
{
    return {infoCommand(),       listCommand(),       labelCommand(),     saveCommand(),      exportCommand(),
            agreementCommand(),  evaluateCommand(),   slicesCommand(),    sampleCommand(),    importLabelsCommand(),
            undoImportCommand(), adjudicateCommand(), assignCommand(),    teamCommand(),      syncCommand(),
            estimateCommand(),   reportCommand(),     rankCommand(),      simulateCommand(),  codebookCommand(),
            addCommand(),        joinCommand(),       abstractsCommand(), screeningCommand(), duplicatesCommand(),
            flowCommand(),       restoreCommand(),    cacheCommand(),     demoCommand()};
}

QString overview()
{
    std::vector<QStringList> rows;
    for (const Command& command : commands())
        rows.push_back({"", command.name, command.summary});
    return Tr::
        tr("Usage: tiebreak-cli COMMAND SOURCE [options]\n\nA source is a file of records, or a folder of such files."
           "\n\nCommands:\n%1\n\n“tiebreak-cli COMMAND --help” lists a command’s options.")
            .arg(aligned(rows));
}

Command findCommand(const QString& name)
{
    QStringList names;
    for (const Command& command : commands()) {
        if (command.name == name)
            return command;
        names << command.name;
    }
    throw UsageError(Tr::tr("There is no command “%1”.").arg(name) + ' ' + didYouMean(name, names).text());
}

void run(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOptions({{"codebook", Tr::tr("Use this codebook."), "FILE"},
                       {"encoding", Tr::tr("Read the source in this encoding, such as windows-1252."), "NAME"},
                       {"delimiter", Tr::tr("The character between a table’s cells, or “tab”."), "C"},
                       {"sheet", Tr::tr("Read this sheet of a workbook."), "NAME"},
                       {"json", Tr::tr("Print the result as JSON.")},
                       {"language", Tr::tr("en or fr."), "CODE"},
                       {"strict", Tr::tr("Fail if a record has to be skipped.")},
                       {{"h", "help"}, Tr::tr("Show this help.")}});
    const QString usage = Tr::tr("Usage: tiebreak-cli %1 %2 [options]").arg(command.name, command.arguments.join(' '));
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText() + '\n' + usage);
    const qsizetype given = parser.positionalArguments().size();
    if (parser.isSet("help")) {
        const QString options = parser.helpText().section('\n', 1).trimmed();
        printLine(QStringList{usage, command.summary, options, command.remarks}.join("\n\n").trimmed().toStdString());
    } else if (given > command.arguments.size() ||
               given < command.arguments.size() - command.arguments.filter("[").size()) {
        throw UsageError(Tr::tr("“%1” takes %2. Put quotes around anything that has spaces in it.")
                             .arg(command.name, command.arguments.join(' ')) +
                         '\n' + usage);
    } else {
        command.run(Invocation(parser));
    }
}

/// This must run before any text is translated, including the help of the options.
void chooseLanguage(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOption({"language", {}, "CODE"});
    parser.parse(QStringList{"tiebreak-cli"} + arguments);
    if (!parser.isSet("language"))
        return;
    if (!isLanguage(parser.value("language")))
        throw UsageError(Tr::tr("--language takes en or fr."));
    setLanguage(parser.value("language"));
}

ExitCode run(const QStringList& arguments)
{
    try {
        chooseLanguage(arguments);
        const QString first = arguments.value(0);
        if (arguments.isEmpty())
            throw UsageError(Tr::tr("A command is needed.") + '\n' + overview());
        if (first == "--help" || first == "-h" || first == "help")
            printLine(overview().toStdString());
        else if (first == "--version")
            printLine("tiebreak-cli " + version().toStdString());
        else
            run(findCommand(first), arguments);
        finishOutput();
        return Success;
    } catch (const UsageError& error) {
        printError(error.text());
        return WrongUsage;
    } catch (const std::bad_alloc&) {
        printError(Tr::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        printError(QString::fromUtf8(error.what()));
    }
    return Failure;
}

} // namespace
} // namespace tiebreak::cli

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    tiebreak::setUpApplication();
    return tiebreak::cli::run(QCoreApplication::arguments().mid(1));
}
