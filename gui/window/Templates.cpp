#include "gui/window/Templates.h"

#include "model/Translation.h"

#include <QFile>

namespace sw {

QString StackTemplate::text() const
{
    QFile file(resource);
    return !resource.isEmpty() && file.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(file.readAll())
               : QStringLiteral("stackwright: 1\nname: my-stack\n");
}

QList<StackTemplate> stackTemplates()
{
    return {{"empty", "create", Tr::tr("Empty stack"), Tr::tr("Draw your own from the palette"), {}},
            {"server", "kind-server", Tr::tr("One server"),
             Tr::tr("With a network, a router and a public address"), ":/templates/server.yaml"},
            {"bastion", "kind-security_group", Tr::tr("Behind a bastion"),
             Tr::tr("A private network that only one host can reach"), ":/templates/bastion.yaml"},
            {"web", "kind-volume", Tr::tr("Web and database"),
             Tr::tr("Two web servers, and a database on a volume"), ":/examples/web.yaml"},
            {"shop", "kind-load_balancer", Tr::tr("Load-balanced shop"),
             Tr::tr("A web tier, a protected database and two environments"), ":/templates/shop.yaml"},
            {"docker", "kind-docker_host", Tr::tr("Docker host"),
             Tr::tr("A server with Docker, ready for your client over TLS"), ":/templates/docker.yaml"},
            {"kubernetes", "kind-kubernetes_cluster", Tr::tr("Kubernetes cluster"),
             Tr::tr("A control plane and two workers, with a kubeconfig"), ":/templates/kubernetes.yaml"}};
}

} // namespace sw
