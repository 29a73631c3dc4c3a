"""What the tests' models share. Each is its own predictor, and adds a `schema` and a `read`."""


class StandIn:
    history, reads_apart = 0, False

    def bind(self, schema):
        return self

    def calibrate(self, probability):
        return probability

    def prepare(self, service):
        pass

    def windows(self, passages, role):
        return [tuple(passages)]
