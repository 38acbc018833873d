#include "services/ssh/Process.h"

#include "model/Translation.h"

namespace sw::ssh {
namespace {

/// What waits and callbacks still need if the process is destroyed under them.
struct ProcessState {
    std::shared_ptr<Channel> channel;
    std::function<void(const QByteArray &, bool)> onOutput;
    std::optional<SshExit> exit;
    Gate changed;
    bool isDelivering = false;
    bool isDestroyed = false;
};

SshExit cancelledExit()
{
    return {.status = -1,
            .failure = SshFailure{.cause = SshFailure::Cause::Cancelled, .detail = Tr::tr("cancelled")}};
}

void deliverOutput(const std::shared_ptr<ProcessState> state, const Doorbell bell)
{
    // A callback that runs an event loop must not be overtaken by later output.
    if (std::exchange(state->isDelivering, true))
        return;
    const QList<Channel::Piece> pieces = state->channel->takeOutput();
    for (const Channel::Piece &piece : pieces) {
        if (state->onOutput && !state->isDestroyed)
            state->onOutput(piece.bytes, piece.isError);
    }
    state->isDelivering = false;
    if (!pieces.isEmpty())
        bell.ring();
    if (!state->exit)
        state->exit = state->channel->exit();
    std::exchange(state->changed, {}).open();
}

Task<bool> waitForProcess(std::shared_ptr<ProcessState> state, bool orForRoom, Cancellation cancellation)
{
    while (!state->exit && !cancellation.isRequested()) {
        if (orForRoom && state->channel->backlog() < bufferLimit && !state->channel->hasEnded())
            co_return true;
        Wakeup wakeup;
        state->changed.notify(&wakeup);
        cancellation.notify(&wakeup);
        co_await wakeup;
    }
    co_return false;
}

Task<SshExit> exitOfProcess(std::shared_ptr<ProcessState> state, Cancellation cancellation)
{
    co_await waitForProcess(state, false, cancellation);
    co_return state->exit.value_or(cancelledExit());
}

class Process final : public SshProcess {
public:
    Process(std::shared_ptr<ProcessState> state, std::shared_ptr<SshConnection> connection)
        : m_connection(std::move(connection)), m_state(std::move(state)),
          m_listener([this] { deliverOutput(m_state, m_listener.bell()); })
    {
        m_state->channel->watch(m_listener.bell());
    }

    ~Process() override
    {
        m_state->channel->release();
        m_state->isDestroyed = true;
        if (!m_state->exit)
            m_state->exit = cancelledExit();
        m_state->changed.open();
    }
    Q_DISABLE_COPY_MOVE(Process)

    void write(const QByteArray &bytes) override { m_state->channel->write(bytes); }
    Task<bool> drained(Cancellation cancellation) override
    {
        return waitForProcess(m_state, true, cancellation);
    }
    void closeInput() override { m_state->channel->closeInput(); }
    void resize(QSize terminalSize) override { m_state->channel->resize(terminalSize); }
    Task<SshExit> finished(Cancellation cancellation) override
    {
        return exitOfProcess(m_state, cancellation);
    }

private:
    std::shared_ptr<SshConnection> m_connection;
    std::shared_ptr<ProcessState> m_state;
    Listener m_listener;
};

} // namespace

std::unique_ptr<SshProcess> makeProcess(std::shared_ptr<Channel> channel, SshCommand command,
                                        std::shared_ptr<SshConnection> connection)
{
    auto state =
        std::make_shared<ProcessState>(ProcessState{std::move(channel), std::move(command.onOutput)});
    return std::make_unique<Process>(std::move(state), std::move(connection));
}

} // namespace sw::ssh
