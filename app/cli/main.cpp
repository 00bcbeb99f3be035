#include "app/base/application.h"
#include "app/base/language.h"
#include "app/base/text.h"
#include "app/cli/help.h"
#include "app/cli/terminal.h"

#include <QCoreApplication>

namespace tiebreak::cli {
namespace {

enum ExitCode : std::uint8_t { Success = 0, Failure = 1, WrongUsage = 2 };

void run(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOptions(commonOptions());
    const QString usage = usageOf(command);
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText() + '\n' + usage);
    const qsizetype given = parser.positionalArguments().size();
    if (parser.isSet("help")) {
        printLine(helpOf(command).toStdString());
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
