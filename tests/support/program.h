#pragma once

#include "tests/support/sandbox.h"

#include <QProcess>

namespace tiebreak::test {

/// One of the real programs, with the interposer of tests/faults preloaded and without root's right to write anywhere.
class Program : public QProcess {
public:
    /// `name` is "tiebreak-cli", or "robot" for the scripted window in tests/faults/robot.cpp.
    Program(const QString& name, const QStringList& arguments, const QMap<QString, QString>& environment = {});
    ~Program() override;
    Q_DISABLE_COPY_MOVE(Program)

    /// Sends `line` to the robot unless it is empty, and returns the next line that the robot prints.
    QString ask(const QString& line = {});
    CliResult finish();
};

/// Runs tiebreak-cli to its end, as a Program.
inline CliResult run(const QStringList& arguments, const QMap<QString, QString>& environment = {})
{
    return Program("tiebreak-cli", arguments, environment).finish();
}

} // namespace tiebreak::test
