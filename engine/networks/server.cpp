#include "engine/networks/server.h"

#include "engine/networks/learner.h"

#include <map>
#include <utility>

namespace pickglass::networks {
namespace {

class Slots {
public:
    tensors::Reply operator()(tensors::Open& request) {
        learners_.insert_or_assign(request.slot, Learner(request));
        return {};
    }

    tensors::Reply operator()(tensors::Infer& request) { return {{}, learners_.at(request.slot).infer(request.input)}; }

    tensors::Reply operator()(tensors::Learn& request) { return {{}, {}, learners_.at(request.slot).learn(request)}; }

    tensors::Reply operator()(tensors::Export& request) {
        const Learner& learner = learners_.at(request.slot);
        return {{}, {}, {}, learner.weights(), learner.trainingState()};
    }

private:
    std::map<int, Learner> learners_;
};

} // namespace

void serve(const tensors::ByteSource& source, const tensors::ByteSink& sink) {
    at::Context::setFlushDenormal(true); // Fading momenta would otherwise slow each step.
    Slots slots;
    while (true) {
        tensors::Request request = tensors::receiveRequest(source);
        tensors::Reply reply;
        try {
            reply = std::visit(slots, request);
        } catch (const c10::Error& failure) {
            reply.failure = failure.what_without_backtrace();
        } catch (const std::exception& failure) {
            reply.failure = failure.what();
        }
        tensors::send(std::move(reply), sink);
    }
}

} // namespace pickglass::networks
