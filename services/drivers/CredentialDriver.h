#pragma once

#include "services/drivers/RestDriver.h"

namespace sw {

/// Keystone tells a secret only once, in a reply that may be lost. So we choose it, and it is in the journal
/// before the request is sent.
class CredentialDriver final : public RestDriver {
public:
    using RestDriver::RestDriver;

    Task<Objects> list(const Errand *errand) const override;
    Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const override;

private:
    Task<ApiReply> post(const Errand *errand, QJsonObject object, Record wanted) const override;
};

} // namespace sw
