#include "app/cli/help.h"

#include "app/base/text.h"
#include "app/cli/terminal.h"

namespace tiebreak::cli {
namespace {

struct CommandGroup {
    QString title;
    std::vector<Command> commands;
};

std::vector<CommandGroup> commandGroups()
{
    return {{Tr::tr("Records"),
             {infoCommand(), listCommand(), exportCommand(), codebookCommand(), addCommand(), joinCommand(),
              abstractsCommand()}},
            {Tr::tr("Labels"),
             {labelCommand(), saveCommand(), importLabelsCommand(), undoImportCommand(), adjudicateCommand(),
              restoreCommand()}},
            {Tr::tr("Comparing raters"), {agreementCommand(), evaluateCommand(), slicesCommand()}},
            {Tr::tr("Audits and teams"),
             {sampleCommand(), estimateCommand(), reportCommand(), assignCommand(), teamCommand(), syncCommand()}},
            {Tr::tr("Screening"),
             {screeningCommand(), duplicatesCommand(), flowCommand(), rankCommand(), simulateCommand()}},
            {Tr::tr("Other commands"), {demoCommand(), cacheCommand()}}};
}

/// Returns nothing if there are no options.
QString describeOptions(const QString& title, const QList<QCommandLineOption>& options)
{
    QCommandLineParser parser;
    parser.addOptions(options);
    const QString lines = parser.helpText().section('\n', 1).trimmed().section('\n', 1);
    return lines.isEmpty() ? QString() : title + '\n' + lines;
}

} // namespace

Command findCommand(const QString& name)
{
    QStringList names;
    for (const CommandGroup& group : commandGroups()) {
        for (const Command& command : group.commands) {
            if (command.name == name)
                return command;
            names << command.name;
        }
    }
    throw UsageError(Tr::tr("There is no command “%1”.").arg(name) + ' ' + didYouMean(name, names).text());
}

QList<QCommandLineOption> commonOptions()
{
    return {{"codebook", Tr::tr("Use this codebook."), "FILE"},
            {"encoding", Tr::tr("Read the source in this encoding, such as windows-1252."), "NAME"},
            {"delimiter", Tr::tr("The character between a table’s cells, or “tab”."), "C"},
            {"sheet", Tr::tr("Read this sheet of a workbook."), "NAME"},
            {"json", Tr::tr("Print the result as JSON.")},
            {"language", Tr::tr("en or fr."), "CODE"},
            {"strict", Tr::tr("Fail if a record has to be skipped.")},
            {{"h", "help"}, Tr::tr("Show this help.")}};
}

QString overview()
{
    QStringList groups;
    for (const CommandGroup& group : commandGroups()) {
        std::vector<QStringList> rows;
        rows.reserve(group.commands.size());
        for (const Command& command : group.commands)
            rows.push_back({"", command.name, command.summary});
        groups << group.title + '\n' + aligned(rows);
    }
    return Tr::
        tr("Usage: tiebreak-cli COMMAND SOURCE [options]\n\nA source is a file of records, or a folder of such files."
           "\n\n%1\n\n“tiebreak-cli COMMAND --help” lists a command’s options.")
            .arg(groups.join("\n\n"));
}

QString usageOf(const Command& command)
{
    return Tr::tr("Usage: tiebreak-cli %1 %2 [options]").arg(command.name, command.arguments.join(' '));
}

QString helpOf(const Command& command)
{
    QStringList parts{usageOf(command),
                      command.summary,
                      describeOptions(Tr::tr("Options:"), command.options),
                      describeOptions(Tr::tr("Options of every command:"), commonOptions()),
                      Tr::tr("With --json, it prints: %1.").arg(command.jsonKeys),
                      command.remarks};
    parts.removeAll({});
    return parts.join("\n\n");
}

} // namespace tiebreak::cli
