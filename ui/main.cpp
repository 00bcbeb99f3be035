#include "app/base/application.h"
#include "app/base/language.h"
#include "app/base/platform.h"
#include "app/base/tr.h"
#include "app/output/report/printing.h"
#include "ui/common/preferences.h"
#include "ui/shell/main_window.h"
#include "widgets/drawing.h"
#include "widgets/illustrated_text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>
#include <iterator>

namespace {

using tiebreak::Tr;

/// Returns an exit code if the program should stop here. QApplication would abort without a display, even on --help.
std::optional<int> readArguments(int argc, char** argv, QCommandLineParser& parser)
{
    const QCoreApplication application(argc, argv);
    tiebreak::setUpApplication();
    parser.setApplicationDescription(Tr::tr("Review machine predictions and label records."));
    parser.addPositionalArgument("SOURCE", Tr::tr("A file of records, or a folder of such files."), "[SOURCE]");
    parser.addOptions({{"curator", Tr::tr("Label under this name."), "NAME"},
                       {"codebook", Tr::tr("Use this codebook."), "FILE"},
                       {"language", Tr::tr("en or fr."), "CODE"},
                       {{"h", "help"}, Tr::tr("Show this help.")},
                       {"version", Tr::tr("Show the version.")}});

    const auto stop = [](std::ostream& stream, const QString& text, int code) {
        stream << text.trimmed().toStdString() << '\n';
        return code;
    };
    if (!parser.parse(QCoreApplication::arguments()))
        return stop(std::cerr, parser.errorText(), 2);
    if (parser.isSet("help"))
        return stop(std::cout, parser.helpText(), 0);
    if (parser.isSet("version"))
        return stop(std::cout, "tiebreak " + tiebreak::version(), 0);
    if (parser.isSet("language") && !tiebreak::isLanguage(parser.value("language")))
        return stop(std::cerr, Tr::tr("--language takes en or fr."), 2);
    if (parser.positionalArguments().size() > 1)
        return stop(std::cerr, Tr::tr("Tiebreak opens one source. To open several files, give their folder."), 2);
    if (!tiebreak::platform::hasDisplay())
        return stop(std::cerr,
                    Tr::tr("There is no display for the window. “tiebreak-cli --help” shows what works without one."),
                    1);
    return std::nullopt;
}

int printForCli(char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    int argumentCount = 1;
    const QGuiApplication application(argumentCount, argv);
    const auto job = tiebreak::PrintJob::fromBytes(QByteArray::fromStdString({std::istreambuf_iterator(std::cin), {}}));
    if (job.pages.html.isEmpty() && !job.pages.plots.empty())
        std::cout
            << (job.isPng ? tiebreak::drawingAsPng : tiebreak::drawingAsPdf)(job.pages.plots.front()).toStdString();
    else
        std::cout << tiebreak::IllustratedText(job.pages.html, job.pages.plots).toPdf(job.title).toStdString();
    return std::cout.flush() ? 0 : 1;
}

} // namespace

int main(int argc, char** argv)
{
    using namespace tiebreak;

    if (argc == 2 && argv[1] == printingOption)
        return printForCli(argv);
    QCommandLineParser parser;
    if (const auto exitCode = readArguments(argc, argv, parser))
        return *exitCode;

    // Qt would take options such as --style for its own.
    int ownArgumentCount = 1;
    const QApplication application(ownArgumentCount, argv);
    setUpApplication();
    QApplication::setApplicationDisplayName("Tiebreak");
    QApplication::setDesktopFileName("org.tiebreak.Tiebreak");
    QApplication::setWindowIcon(QIcon(":/icons/tiebreak.svg"));
    theme::apply(preferences::appearance());
    setLanguage(parser.isSet("language") ? parser.value("language") : preferences::language());

    // Panes translate their texts only when they are built, so a change of language needs a new window.
    std::optional<MainWindow::Start> start =
        MainWindow::Start{parser.positionalArguments().value(0), parser.value("codebook"), parser.value("curator")};
    while (start) {
        MainWindow window(start->curator);
        window.show();
        if (!start->source.isEmpty())
            window.open(start->source, {start->codebook});
        QApplication::exec();
        start = window.nextStart();
        if (start)
            setLanguage(preferences::language());
    }
    return 0;
}
