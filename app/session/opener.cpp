#include "app/session/opener.h"

namespace tiebreak {

Opener::Opener(QObject* parent) : QObject(parent)
{
    patience_.setSingleShot(true);
    patience_.setInterval(400);
    connect(&patience_, &QTimer::timeout, this, &Opener::preview);
    connect(&opening_, &Task::runningChanged, this, [this] {
        patience_.stop();
        previewing_.cancel();
    });
}

void Opener::open(const Prepare& prepare, CodebookRequest codebook)
{
    const auto fail = [this](const Error& error) {
        if (const auto* unconfirmed = dynamic_cast<const UnconfirmedGuess*>(&error))
            Q_EMIT guessed(unconfirmed->source(), unconfirmed->guess());
        else
            Q_EMIT failed(error.text());
    };
    codebook.confirmsGuess = true;
    opening_.cancel();
    opening_.start(
        prepare,
        [=, this](const QString& source) {
            options_ = {source, codebook, Access::WriteIfFree};
            opening_.start(
                [options = options_](const Progress& progress) { return std::make_shared<Review>(options, progress); },
                [this](ReviewPtr review) { Q_EMIT opened(std::move(review)); }, fail);
            patience_.start();
        },
        fail);
}

void Opener::preview()
{
    options_.access = Access::Preview;
    // A preview's error is ignored, because the full opening meets the same error and reports it.
    previewing_.start(
        [options = options_](const Progress& progress) { return std::make_shared<Review>(options, progress); },
        [this](ReviewPtr review) { Q_EMIT previewed(std::move(review)); }, [](const Error&) {});
}

} // namespace tiebreak
