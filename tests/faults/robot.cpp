// The real window, worked by keys that come from lines on standard input. It prints a line for each:
//
//   label ID GENRE   "labeled ID GENRE" at the moment that the panel moves on, else "refused" and the message
//   save             "saved", else "refused" and the message
//   memory           the kilobytes in use that are not mapped files

#include "app/base/application.h"
#include "tests/support/driver.h"
#include "widgets/banner.h"
#include "widgets/theme.h"

#include <iostream>

using namespace tiebreak;
using namespace tiebreak::test;

namespace {

void say(const QString& line)
{
    std::cout << line.simplified().toStdString() << '\n' << std::flush;
}

QString complaints(const Driver& driver)
{
    QStringList messages;
    for (const Banner* banner : driver.window().findChildren<Banner*>()) {
        if (banner->isVisible())
            messages << banner->message();
    }
    return messages.join(' ');
}

void labelByKeys(const Driver& driver, const QString& id, const QString& genre)
{
    Session& session = driver.session();
    session.navigator.goTo(session.snapshot()->index->ids().find(id.toStdString()).value());
    bool hasMovedOn = false;
    const QObject listener;
    QObject::connect(&session.navigator, &Navigator::currentChanged, &listener, [&] {
        if (driver.currentId() != id && !std::exchange(hasMovedOn, true))
            say("labeled " + id + ' ' + genre);
    });
    driver.typeAhead('g' + genre.left(3) + '\n');
    driver.typeAhead("\n");
    driver.settle();
    if (!hasMovedOn)
        say("refused " + complaints(driver));
}

void saveByKeys(const Driver& driver)
{
    driver.press(QKeySequence::Save);
    say(driver.session().writeBack.state() == WriteBackScheduler::State::Written ? QString("saved")
                                                                                 : "refused " + complaints(driver));
}

QString memoryInUse()
{
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QRegularExpression(R"(RssAnon:\s*(\d+))").match(QString::fromLatin1(status.readAll())).captured(1);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    setUpApplication();
    theme::apply(theme::Appearance::Light);
    const Driver driver(QApplication::arguments().value(1), "ann");
    if (!driver.window().workspace()) {
        say("refused " + complaints(driver));
        return 1;
    }
    if (driver.session().review.isWritable())
        driver.session().writeBack.consent();
    driver.settle();
    say("open " + complaints(driver));
    for (std::string line; std::getline(std::cin, line);) {
        const QStringList words = QString::fromStdString(line).split(' ');
        if (words[0] == "label")
            labelByKeys(driver, words.value(1), words.value(2));
        else if (words[0] == "save")
            saveByKeys(driver);
        else
            say(memoryInUse());
    }
    return 0;
}
