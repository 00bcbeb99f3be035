#include "app/base/pool.h"

#include <QThreadPool>

#include <atomic>

namespace tiebreak {
namespace {

class Job : public QRunnable {
public:
    explicit Job(std::function<void()> work) : work_(std::move(work)) { isHandedOver_.store(true); }

    void run() override
    {
        isHandedOver_.wait(false);
        work_();
    }

private:
    std::function<void()> work_;
    std::atomic<bool> isHandedOver_;
};

} // namespace

void startOn(QThreadPool& pool, std::function<void()> work)
{
    pool.start(new Job(std::move(work)));
}

} // namespace tiebreak
